#include "doctor/greeter.h"
#include "support/test_home.h"

#include <fcntl.h>

using namespace glovebox;
using namespace glovebox::testing;

class IsolationTest : public QObject {
    Q_OBJECT

private slots:
    void namedProgramsStartAndNoOthers()
    {
        const TestHome home;
        const auto shell = [&](const QString &grants, const QString &script) {
            return home.glovebox(u"exec %1 -- sh -c"_s.arg(grants), {script});
        };
        QCOMPARE(shell(u"--program cat"_s, u"echo yes | cat"_s).output, u"yes\n"_s);
        VERIFY_CONTAINS(shell(u"--program cat"_s, u"id"_s).errors, u"id: Permission denied"_s);
        VERIFY_CONTAINS(shell(u"--program cp"_s, u"cp /usr/bin/id /tmp && /tmp/id"_s).errors,
                        u"id: Permission denied"_s);
        VERIFY_OK(shell(u"--program cat --subprocess"_s, u"id"_s));
        // A name that the tool could have turned into a link to any other.
        home.link(u"out/helper"_s, u"/usr/bin/id"_s);
        VERIFY_CONTAINS(shell(u"--write ~/out --program ~/out/helper"_s, u"id"_s).errors,
                        u"id: Permission denied"_s);
        VERIFY_CONTAINS(toIndentedJson(home.events(u"_exec"_s, u"enforcement"_s)),
                        u"A trial of /bin/true was refused"_s);
    }
    void theHostsLoopbackIsOutOfReach()
    {
        const TestHome home;
        const auto listener = Greeter::onLoopback().value();
        const QString trial = u"hear-loopback %1"_s.arg(listener->port());
        QCOMPARE(home.probe({}, trial).verdicts(), u"refused"_s);
        QCOMPARE(listener->callers(), 0);
        QCOMPARE(home.probeUnconfined(trial).output, u"allowed greetings\n"_s);
    }

    void aSocketNeedsItsOwnGrant()
    {
        const TestHome home;
        const QString abstractName = u'@' + home.makeFolder(u"service"_s);
        const auto named = Greeter::onSocket(home.path(u"service/socket"_s)).value();
        const auto abstract = Greeter::onSocket(abstractName).value();
        const QString trials = u"connect-socket ~/service/socket connect-socket "_s + abstractName;
        QCOMPARE(home.probe({}, trials).verdicts(), u"refused refused"_s);
        QCOMPARE(named->callers() + abstract->callers(), 0);
        QCOMPARE(home.probe(u"--socket ~/service/socket"_s, trials).verdicts(), u"allowed refused"_s);
        QCOMPARE(home.probeUnconfined(trials).verdicts(), u"allowed allowed"_s);
    }

    void aSocketInAGrantedFolderIsRefusedOrReported()
    {
        const TestHome home;
        const auto listener = Greeter::onSocket(home.makeFolder(u"service"_s) + u"/socket"_s).value();
        const Ran ran = home.probe(u"--write ~/service"_s, u"connect-socket ~/service/socket"_s);
        const Json report = home.events(u"_exec"_s, u"enforcement"_s).at(0);
        const bool canRefuse = report.at("landlockAbi") >= 9;
        QCOMPARE(ran.verdicts(), canRefuse ? u"refused"_s : u"allowed"_s);
        QCOMPARE(toIndentedJson(report.at("warnings")).contains(u"Landlock ABI 9"), !canRefuse);
    }

    void noGrantReachesTheSessionsSockets()
    {
        TestHome home;
        home.environment.insert(u"XDG_RUNTIME_DIR"_s, home.makeFolder(u"session"_s));
        const auto bus = Greeter::onSocket(home.path(u"session/bus"_s)).value();
        const QString trials = u"exists ~/session/bus connect-socket ~/session/bus"_s;
        QCOMPARE(home.probe(u"--read ~"_s, trials).verdicts(), u"refused refused"_s);
        QCOMPARE(home.probe(u"--read ~ --socket ~/session/bus"_s, trials).verdicts(), u"allowed allowed"_s);
    }

    void dangerousCallsAreRefused_data()
    {
        QTest::addColumn<QString>("call");
        for (const char *call :
             {"unshare", "user-namespace", "clone3", "mount", "ptrace", "process-memory", "bpf", "keyring",
              "io_uring", "userfaultfd", "terminal-injection", "unusual-socket", "foreign-abi"})
            QTest::newRow(call) << QString::fromUtf8(call);
    }

    void dangerousCallsAreRefused()
    {
        QFETCH(const QString, call);
        const TestHome home;
        if (home.probeUnconfined(u"syscall "_s + call).verdicts() != u"allowed")
            SKIP_BECAUSE(
                "This machine refuses the call outside the sandbox too, so a refusal inside would show "
                "nothing.");
        QCOMPARE(home.probe(u"--subprocess"_s, u"syscall "_s + call).verdicts(), u"refused"_s);
    }

    void otherProgramsNeedAGrant()
    {
        const TestHome home;
        QCOMPARE(home.probe({}, u"thread fork execute"_s).verdicts(), u"allowed refused refused"_s);
        // A start that fails for want of processes is no refusal.
        const Ran starved = home.run(u"prlimit"_s, {u"--nproc=0"_s, probeProgram(), u"fork"_s});
        QCOMPARE(starved.output, QString());
        VERIFY_CONTAINS(starved.errors, u"could not start a process"_s);
        QCOMPARE(home.probe(u"--subprocess"_s, u"thread fork execute"_s).verdicts(),
                 u"allowed allowed allowed"_s);
    }

    void aSubprocessIsAsConfinedAsItsParent()
    {
        const TestHome home;
        const QString command = u"cat "_s + home.write(u"a"_s, "read");
        QCOMPARE(home.glovebox(u"exec --subprocess --read ~/a -- sh -c"_s, {command}).output, u"read"_s);
        QCOMPARE(home.glovebox(u"exec --subprocess -- sh -c"_s, {command}).status, 1);
    }

    void otherProcessesAreOutOfSight()
    {
        const TestHome home;
        const QString trials =
            u"see-process %1 read /proc/%1/environ privileges"_s.arg(QCoreApplication::applicationPid());
        QCOMPARE(home.probeUnconfined(trials).verdicts(), u"allowed allowed allowed"_s);
        QCOMPARE(home.probe({}, trials).verdicts(), u"refused refused refused"_s);
    }

    void theSandboxsFirstProcessIsClosedToTheTool()
    {
        const TestHome home;
        QCOMPARE(
            home.probe({}, u"read /proc/self/maps read /proc/1/maps read /proc/1/exe exists /proc/1/fd/3"_s)
                .verdicts(),
            u"allowed refused refused refused"_s);
    }

    void variablesNeedAGrant()
    {
        TestHome home;
        home.environment.insert(u"TOKEN"_s, u"secret"_s);
        QCOMPARE(home.probe(u"--env TOKEN"_s, u"variable TOKEN"_s).output, u"allowed secret\n"_s);
        QStringList names;
        for (const QString &line : home.glovebox(u"exec -- env"_s).output.split(u'\n', Qt::SkipEmptyParts))
            names.append(line.section(u'=', 0, 0));
        QCOMPARE(names.join(u' '), u"HOME LANG LOGNAME PATH TMPDIR USER"_s);
    }

    void onlyTheStandardStreamsAreInherited()
    {
        const TestHome home;
        const Descriptor leaked(::fcntl(STDERR_FILENO, F_DUPFD, 50));
        QString trials;
        for (const int number : {leaked.get(), 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
            trials += u" exists /proc/self/fd/%1"_s.arg(number);
        QVERIFY(home.probeUnconfined(trials).verdicts().startsWith(u"allowed"));
        QCOMPARE(home.probe({}, trials).verdicts().count(u"refused"_s), 11);
    }

    void theReportCoversEveryControl()
    {
        const TestHome home;
        VERIFY_OK(home.probe({}, u"nothing"_s));
        QMap<QString, QString> statuses;
        const Json report = home.events(u"_exec"_s, u"enforcement"_s).at(0);
        for (const Json &control : report.at("controls"))
            statuses[textAt(control, "id")] = textAt(control, "status");
        for (const char *id : {"filesystem", "network", "syscalls", "subprocess", "process-isolation",
                               "privileges", "pids", "fds", "cleanup"})
            QCOMPARE(statuses.value(QString::fromUtf8(id)), u"enforced"_s);
        for (const char *id : {"memory", "cpu", "disk", "timeout"})
            QVERIFY2(statuses.contains(QString::fromUtf8(id)), id);
    }
};

GLOVEBOX_TEST(IsolationTest);
#include "isolation_test.moc"
