#include "protocol/limits.h"
#include "support/raw_client.h"

using namespace glovebox;
using namespace glovebox::testing;

class LimitsTest : public QObject {
    Q_OBJECT

    static QString lastReason(const TestHome &home, const QString &tool = u"_exec"_s)
    {
        return textAt(home.events(tool, u"end"_s).last(), "reason");
    }

private slots:
    void aLoadEndsAtItsLimit_data()
    {
        QTest::addColumn<QString>("load");
        QTest::addColumn<QString>("roomy");
        QTest::addColumn<QString>("tight");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *name, const char *load, const char *roomy, const char *tight,
                            const char *reason) {
            QTest::newRow(name) << QString::fromUtf8(load) << QString::fromUtf8(roomy)
                                << QString::fromUtf8(tight) << QString::fromUtf8(reason);
        };
        row("memory", "memory 96", "--memory 256M", "--memory 32M", "memory-limit");
        row("memory in /dev/shm", "fill /dev/shm/a 96", "--memory 256M", "--memory 32M", "memory-limit");
        row("disk", "fill a 16", "--disk 64M", "--disk 4M", "disk-limit");
        row("disk, in a deleted file", "fill a 1 unlink a fill /dev/fd/3 16", "--disk 64M", "--disk 4M",
            "disk-limit");
        row("disk, spread out", "fill a 3 fill /tmp/a 3", "--disk 64M", "--disk 4M", "disk-limit");
        row("run time", "sleep 500", "--timeout 1m", "--timeout 200ms", "timeout");
        row("CPU time", "spin 2000", "--cpu-time 1m", "--cpu-time 100ms", "cpu-time-limit");
        row("file size", "fill a 4", "--file-size 8M", "--file-size 1M", "file-size-limit");
    }

    void aLoadEndsAtItsLimit()
    {
        QFETCH(const QString, load);
        QFETCH(const QString, roomy);
        QFETCH(const QString, tight);
        QFETCH(const QString, reason);
        const TestHome home;
        VERIFY_OK(home.probe(roomy, load + u" sleep 400"_s));
        const Ran ran = home.probe(tight, load + u" sleep 20000"_s);
        QCOMPARE(lastReason(home), reason);
        QVERIFY(reason == u"timeout" ? ran.status == 124 : ran.status > 128);
        VERIFY_CONTAINS(ran.errors, u"raise the limit with "_s + tight.section(u' ', 0, 0));
    }

    // By then nothing of it is read until its clock moves.
    void aTreeThatHasRestedIsStillHeld()
    {
        const TestHome home;
        for (const QString &options : {u"--memory 32M"_s, u"--memory 32M --subprocess"_s}) {
            home.probe(options, u"sleep 3500 memory 96 sleep 20000"_s);
            QCOMPARE(lastReason(home), u"memory-limit"_s);
        }
    }

    void countsAreHeld()
    {
        const TestHome home;
        VERIFY_OK(home.probe({}, u"descriptors 40 threads 40"_s));
        VERIFY_CONTAINS(home.probe(u"--fds 16"_s, u"descriptors 40"_s).output, u"refused 13 "_s);
        VERIFY_CONTAINS(home.probe(u"--pids 10"_s, u"threads 40"_s).output, u"refused 9 "_s);
    }

    void memoryCountsOverTheWholeTree()
    {
        const TestHome home;
        const QString script =
            u"for i in 1 2 3 4; do %1 memory 24 sleep $0 & done; wait"_s.arg(probeProgram());
        const QString options = u"exec --subprocess --read "_s + probeProgram();
        VERIFY_OK(home.glovebox(options + u" --memory 200M -- sh -c"_s, {script, u"400"_s}));
        home.glovebox(options + u" --memory 60M -- sh -c"_s, {script, u"20000"_s});
        QCOMPARE(lastReason(home), u"memory-limit"_s);
    }

    // A busy machine can only lower the share, so this does not depend on its speed.
    void cpuIsThrottled()
    {
        const TestHome home;
        // gVisor's own start counts against the limit, and can take all that three seconds allow.
        const QString load =
            qEnvironmentVariableIsSet("GLOVEBOX_TEST_ISOLATION") ? u"spin 10000"_s : u"spin 3000"_s;
        const auto shareUnder = [&](const QString &limit) {
            return home.probe(limit, load).output.section(u' ', 1).toInt();
        };
        const int held = shareUnder(u"--cpu 5%"_s);
        QVERIFY2(held > 0 && held <= 12, qPrintable(QString::number(held)));
        QVERIFY(shareUnder(u"--cpu 100%"_s) > 12);
    }

    void writesToGrantsHaveABudget()
    {
        const TestHome home;
        home.makeFolder(u"out"_s);
        VERIFY_OK(home.probe(u"--write ~/out --write-budget 64M"_s, u"fill ~/out/a 16 sleep 600"_s));
        if (home.run(u"stat"_s, home.words(u"-f -c %T ~/out"_s)).output.trimmed() == u"tmpfs")
            SKIP_BECAUSE("The kernel counts only writes to a disk, and the temporary folder is in memory.");
        VERIFY_OK(home.probe(u"--write ~/out --write-budget 8M"_s, u"fill private 16 sleep 600"_s));
        home.probe(u"--write ~/out --write-budget 8M"_s, u"sleep 300 fill ~/out/b 16 sleep 20000"_s);
        QCOMPARE(lastReason(home), u"write-budget"_s);
    }

    void aPresetSetsLimitsAndLeavesGrantsOut()
    {
        const TestHome home;
        home.write(u"a"_s, "x");
        const Ran ran = home.probe(u"--preset restrictive --read ~/a --pids 32"_s, u"read ~/a"_s);
        QCOMPARE(ran.verdicts(), u"refused"_s);
        VERIFY_CONTAINS(ran.errors, u"has no budget for “--read"_s);
        const Json limits = home.events(u"_exec"_s, u"start"_s).at(0).at("limits");
        QCOMPARE(limits.at("memoryBytes").get<qint64>(), 64 * mebibyte);
        QCOMPARE(limits.at("runMillis").get<int>(), 3000);
        QCOMPARE(limits.at("processes").get<int>(), 32);
        QCOMPARE(home.probe(u"--preset permissive --read ~/a"_s, u"read ~/a"_s).verdicts(), u"allowed"_s);
    }

    void aClientLearnsWhyItsCallWasCutOff()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s, {}, requesting({{"limits", {{"memory", "256M"}}}})));
        RawClient client(home, u"toy"_s);
        QVERIFY(client.answers());
        VERIFY_CONTAINS(client.ask(u"allocate"_s, {{"mebibytes", 512}}), u"memory limit of 256 MiB"_s);
        QCOMPARE(finish(client.process()).status, 137);
    }
};

GLOVEBOX_TEST(LimitsTest);
#include "limits_test.moc"
