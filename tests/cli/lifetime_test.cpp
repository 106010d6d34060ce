#include "base/files.h"
#include "runs/runs.h"
#include "support/raw_client.h"

#include <csignal>

using namespace glovebox;
using namespace glovebox::testing;

/// A stubborn tool, with a child that has left its session: neither ends unless it is made to.
class LifetimeTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestHome> m_home;
    std::unique_ptr<RawClient> m_client;
    QList<ProcessId> m_tree;

    void signalSupervisor(int number) { ::kill(static_cast<pid_t>(m_client->process().processId()), number); }
    [[nodiscard]] QString reason() const
    {
        return textAt(m_home->events(u"toy"_s, u"end"_s).value(0), "reason");
    }

private slots:
    void init()
    {
        m_home = std::make_unique<TestHome>();
        VERIFY_OK(m_home->installToy(u"toy"_s, u"stubborn"_s, requesting({{"subprocess", true}})));
        m_client = std::make_unique<RawClient>(*m_home, u"toy"_s);
        QCOMPARE(m_client->ask(u"leaveChild"_s), u"done"_s);
        m_tree = m_client->tree();
        QCOMPARE(m_tree.size(), 4);
    }

    void cleanup()
    {
        m_client.reset();
        m_home.reset();
    }

    void endsWhenTheClientLeaves()
    {
        m_client->process().closeWriteChannel();
        QCOMPARE(finish(m_client->process()).status, 137);
        QVERIFY(allEnded(m_tree));
        QCOMPARE(reason(), u"client-left"_s);
    }

    void endsWhenTheSupervisorDies()
    {
        signalSupervisor(SIGKILL);
        QTRY_VERIFY(allEnded(m_tree));
        QVERIFY(m_home->glovebox(u"ps --json"_s).json().at("runs").empty());
        VERIFY_OK(m_home->glovebox(u"exec -- true"_s));
        QCOMPARE(m_home->snapshot(u".local/share/glovebox/runs"_s), QStringList());
    }

    void endsWhenTheLauncherDies()
    {
        m_tree.first().kill();
        QCOMPARE(finish(m_client->process()).status, 137);
        QVERIFY(allEnded(m_tree));
    }

    void endsWhenTheSupervisorIsAskedTo()
    {
        signalSupervisor(SIGTERM);
        finish(m_client->process());
        QVERIFY(allEnded(m_tree));
        QCOMPARE(reason(), u"stopped"_s);
    }

    void endsWithTheTool()
    {
        const QString told = m_client->ask(u"exit"_s, {{"status", 7}});
        VERIFY_CONTAINS(told, u"exited with status 7"_s);
        VERIFY_CONTAINS(told, u"/logs/toy/"_s);
        const Ran ran = finish(m_client->process());
        QCOMPARE(ran.status, 7);
        VERIFY_CONTAINS(ran.errors, u"giving up"_s);
        QVERIFY(allEnded(m_tree));
    }

    void stopEndsOneRunAndDoesNotLast()
    {
        const QString id = textAt(m_home->glovebox(u"ps --json"_s).json().at("runs").at(0), "id");
        RawClient other(*m_home, u"toy"_s);
        QVERIFY(other.answers());
        VERIFY_OK(m_home->glovebox(u"stop"_s, {id.left(8)}));
        QVERIFY(allEnded(m_tree));
        QVERIFY(other.answers());
        QVERIFY(RawClient(*m_home, u"toy"_s).answers());
    }

    void aChangeWaitsForTheRunButNotForEver()
    {
        signalSupervisor(SIGSTOP);
        const auto resume = qScopeGuard([this] { signalSupervisor(SIGCONT); });
        const auto change = m_home->start(gloveboxProgram(), m_home->words(u"configure toy --rate 7"_s));
        QVERIFY(!change->waitForFinished(1000));
        VERIFY_OK(finish(*change));
    }

    void theKillSwitchNeedsNoSupervisorAndLatches()
    {
        m_client->call(1, u"sleep"_s, {{"millis", 50'000}});
        QVERIFY(m_client->answers());
        signalSupervisor(SIGSTOP);
        QCOMPARE(member(m_home->glovebox(u"ps --json"_s).json().at("runs").at(0), "responding") == false,
                 true);
        const Ran killed = m_home->glovebox(u"kill"_s);
        const bool ended = allEnded(m_tree);
        signalSupervisor(SIGCONT);
        VERIFY_OK(killed);
        QVERIFY(ended);
        VERIFY_CONTAINS(errorText(m_client->readMessage()), u"kill switch"_s);

        VERIFY_CONTAINS(RawClient(*m_home, u"toy"_s).ask(u"echo"_s), u"glovebox resume"_s);
        QCOMPARE(m_home->glovebox(u"exec -- true"_s).status, 125);
        VERIFY_OK(m_home->glovebox(u"resume"_s));
        VERIFY_OK(m_home->glovebox(u"exec -- true"_s));
    }

    void noRunSlipsPastTheKillSwitch()
    {
        std::vector<std::unique_ptr<QProcess>> starting(12);
        std::ranges::generate(starting, [this] {
            return m_home->start(gloveboxProgram(), m_home->words(u"exec -- sleep 100"_s));
        });
        VERIFY_OK(m_home->glovebox(u"kill"_s));
        for (const auto &process : starting) {
            const int status = finish(*process).status;
            QVERIFY2(status == 125 || status == 137, qPrintable(QString::number(status)));
        }
    }

    void disablingLasts()
    {
        VERIFY_OK(m_home->glovebox(u"disable toy"_s));
        QVERIFY(allEnded(m_tree));
        VERIFY_CONTAINS(RawClient(*m_home, u"toy"_s).ask(u"echo"_s), u"glovebox enable toy"_s);
        VERIFY_OK(m_home->glovebox(u"enable toy"_s));
        QVERIFY(RawClient(*m_home, u"toy"_s).answers());
    }

    void samplesCoverTheWholeTree()
    {
        qint64 threads = 0;
        for (const ProcessId &process : m_tree.mid(2))
            threads += QDir(u"/proc/%1/task"_s.arg(process.number))
                           .entryList(QDir::Dirs | QDir::NoDotAndDotDot)
                           .size();
        Json sample;
        const auto isCurrent = [&] {
            sample = m_home->glovebox(u"ps --json"_s).json().at("runs").at(0).at("sample");
            return member(sample, "processes") == threads;
        };
        QTRY_VERIFY(isCurrent());
        QVERIFY(sample.at("memoryBytes") > mebibyte);
        QVERIFY(sample.at("descriptors") > 6);
    }

    void stateIsPrivate()
    {
        const Runs runs(m_home->locations());
        const QString state = m_home->locations().state;
        for (const QString &path :
             {state, runs.socketOf(runs.all().at(0).id), state + u"/tools/toy/tool.json"_s})
            QVERIFY2(!QFileInfo(path).permissions().testAnyFlags(QFile::Permissions::fromInt(0x0077)),
                     qPrintable(path));
    }
};

GLOVEBOX_TEST(LifetimeTest);
#include "lifetime_test.moc"
