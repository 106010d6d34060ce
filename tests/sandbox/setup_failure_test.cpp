#include "support/test_home.h"

#include <QFileInfo>

#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>

using namespace glovebox;
using namespace glovebox::testing;

class SetupFailureTest : public QObject {
    Q_OBJECT

    /// Starts the tool with a system call failing, and sends one request.
    static Ran startBroken(const TestHome &home, const QString &fault)
    {
        // With a cgroup the namespaces come from clone3, whose flags a filter cannot see.
        if (fault.startsWith(u"clone "))
            home.write(u".local/share/glovebox/settings.json"_s, R"({"cgroup": "/nonexistent"})");
        const auto run = home.start(built(u"tests/fail-syscall"_s),
                                    home.words(fault, {gloveboxProgram(), u"run"_s, u"toy"_s}));
        run->write("{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"initialize\"}\n");
        run->waitForReadyRead(timeoutMillis);
        run->closeWriteChannel();
        return finish(*run);
    }

    /// Node runs the marker before the server.
    static Ran installMarker(const TestHome &home)
    {
        const QString bundle = home.toyBundle(
            u"toy"_s, {},
            {{"server", {{"mcp_config", {{"env", {{"NODE_OPTIONS", "-r ${__dirname}/mark.js"}}}}}}}});
        home.write(u"../bundles/toy/mark.js"_s,
                   "require('fs').writeFileSync(process.env.HOME + '/I ran', '')");
        return home.glovebox(u"install --yes"_s, {bundle});
    }

    static bool hasRun(const TestHome &home)
    {
        return QFileInfo::exists(home.locations().privateHome(u"toy"_s) + u"/I ran"_s);
    }

private slots:
    void theToolNeverStarts_data()
    {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char *step, const char *call, int error = EPERM, int argument = -1,
                            unsigned long bits = 0) {
            QTest::addRow("%s: %s, error %d", step, call, error)
                << QString::fromUtf8(step)
                << u"%1 %2 %3 %4"_s.arg(QString::fromUtf8(call)).arg(error).arg(argument).arg(bits);
        };
        row("namespaces", "clone", EPERM, 0, CLONE_NEWUSER);
        row("loopback", "ioctl", EPERM, 1, SIOCSIFFLAGS);
        for (const char *call : {"mount", "fsopen", "open_tree", "mount_setattr", "move_mount"})
            row("mounts", call);
        row("root", "pivot_root");
        row("root", "umount2");
        row("privileges", "capset");
        row("clean-up", "signalfd4");
        row("session", "setsid");
        row("descriptors", "close_range");
        row("Landlock", "landlock_add_rule");
        row("Landlock", "landlock_restrict_self");
        row("seccomp", "seccomp");
        row("limits", "prlimit64", EPERM, 1, 7);
        // With error 0 the call reports success and does nothing, which only reading back can find out.
        for (const char *call : {"mount_setattr", "capset", "setsid", "landlock_restrict_self"})
            row("read-back", call, 0);
    }

    void theToolNeverStarts()
    {
        QFETCH(const QString, step);
        QFETCH(const QString, fault);
        const TestHome home;
        VERIFY_OK(installMarker(home));
        const Ran ran = startBroken(home, fault);
        QCOMPARE(ran.status, 125);
        VERIFY_CONTAINS(textAt(member(ran.json(), "error"), "message"), u"step “%1”"_s.arg(step));
        QVERIFY(!hasRun(home));
    }

    void withoutAFaultTheMarkerAppears()
    {
        const TestHome home;
        VERIFY_OK(installMarker(home));
        VERIFY_OK(startBroken(home, u"reboot 1 -1 0"_s));
        QVERIFY(hasRun(home));
    }

    void aKernelWithoutLandlockIsReportedAsSuch()
    {
        const TestHome home;
        VERIFY_OK(installMarker(home));
        VERIFY_OK(startBroken(home, u"landlock_create_ruleset %1 -1 0"_s.arg(ENOSYS)));
        const Json report = home.events(u"toy"_s, u"enforcement"_s).at(0);
        QCOMPARE(report.at("landlockAbi").get<int>(), 0);
        QCOMPARE(textAt(report.at("controls").at(0), "mechanism"), u"mount namespace"_s);
    }

    void aProgramThatCannotStartIsRefused()
    {
        const TestHome home;
        QFile::setPermissions(home.write(u"garbage"_s, "not a program"), QFile::ReadOwner | QFile::ExeOwner);
        const Ran ran = home.glovebox(u"exec -- ~/garbage"_s);
        QCOMPARE(ran.status, 125);
        VERIFY_CONTAINS(ran.errors, u"step “start”"_s);
    }
};

GLOVEBOX_TEST(SetupFailureTest);
#include "setup_failure_test.moc"
