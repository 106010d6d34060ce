#include "audit/ledger.h"
#include "base/files.h"
#include "base/units.h"
#include "runs/run_log.h"
#include "support/raw_client.h"

#include <csignal>

using namespace glovebox;
using namespace glovebox::testing;

class AuditTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestHome> m_home;

    [[nodiscard]] QString lastRun() const
    {
        return textAt(m_home->events(u"toy"_s, u"start"_s).last(), "run");
    }
    [[nodiscard]] QString changes() const
    {
        QStringList kinds;
        for (const QString &line :
             m_home->glovebox(u"audit --json --kind change"_s).output.split(u'\n', Qt::SkipEmptyParts))
            kinds << textAt(parseJson(line.toUtf8(), {}).value(), "kind");
        return kinds.join(u' ');
    }
    [[nodiscard]] Json incidents() const
    {
        return m_home->glovebox(u"incidents --json"_s).json().at("incidents");
    }

private slots:
    void init()
    {
        m_home = std::make_unique<TestHome>();
        VERIFY_OK(m_home->installToy(u"toy"_s));
    }

    void installsGrantsAndTheKillSwitchAreRecorded()
    {
        m_home->makeFolder(u"notes"_s);
        for (const char *line : {"grant toy --read ~/notes --memory 1G", "revoke toy --read ~/notes", "kill",
                                 "resume", "remove toy"})
            VERIFY_OK(m_home->glovebox(toQString(line)));
        QCOMPARE(changes(), u"install approve grant limits revoke kill-switch resume disable remove"_s);
        VERIFY_CONTAINS(m_home->glovebox(u"audit --tool toy"_s).output, u"Granted: Read ~/notes"_s);
        VERIFY_CONTAINS(m_home->glovebox(u"audit --tool toy"_s).output, u"Memory 1 GiB"_s);
        VERIFY_OK(m_home->glovebox(u"audit verify"_s));
    }

    void withoutALedgerOnlyWhatRestrictsGoesAhead()
    {
        QVERIFY(QFile::setPermissions(Ledger(m_home->locations()).path(), QFile::ReadOwner));
        VERIFY_CONTAINS(m_home->glovebox(u"grant toy --subprocess"_s).errors, u"ledger.jsonl"_s);
        QVERIFY(member(m_home->glovebox(u"info toy --json"_s).json().at("granted"), "grants").empty());
        VERIFY_OK(m_home->glovebox(u"grant toy --never a.test --memory 100M"_s));
        VERIFY_OK(m_home->glovebox(u"configure toy --function echo=off"_s));
        VERIFY_OK(m_home->glovebox(u"quarantine toy"_s));
        VERIFY_OK(m_home->glovebox(u"disable toy"_s));
        VERIFY_OK(m_home->glovebox(u"kill"_s));
        QCOMPARE(m_home->glovebox(u"resume"_s).status, 1);
    }

    void aFunctionsRuleAndAnUpdatesTrialAreRecorded()
    {
        VERIFY_OK(m_home->glovebox(u"configure toy --function echo=ask"_s));
        QCOMPARE(changes(), u"install approve configure"_s);
        m_home->toyBundle(u"toy"_s, {}, {{"version", "2"}});
        VERIFY_OK(m_home->glovebox(u"update toy"_s));
        QCOMPARE(m_home->events(u"toy"_s, u"start"_s).size(), 2);
        QVERIFY(!m_home->glovebox(u"audit verify --json"_s).output.contains(u"unsealed"));
        VERIFY_OK(m_home->glovebox(u"audit verify"_s));
    }

    void aReachForWhatCannotBeGrantedIsRecordedAndNotOffered()
    {
        VERIFY_OK(m_home->glovebox(u"grant toy --read ~"_s));
        m_home->call(u"toy"_s, u"write"_s, {{"path", m_home->write(u".netrc"_s, "machine a")}, {"text", ""}});
        QCOMPARE(textAt(incidents().at(0), "rule"), u"credentials"_s);
        QVERIFY(m_home->glovebox(u"suggest toy --json"_s).json().at("suggestions").empty());
    }

    void aRunDoesNotGoOnUnrecorded()
    {
        // The supervisor inherits this, so a write beyond its limit fails, as on a full disk.
        const auto usual = std::signal(fileSizeSignal, SIG_IGN);
        RawClient client(*m_home, u"toy"_s);
        static_cast<void>(std::signal(fileSizeSignal, usual));
        QVERIFY(client.answers());
        const QList<ProcessId> tree = client.tree();
        const qint64 room =
            QFileInfo(RunLog::of(m_home->locations(), u"toy"_s, lastRun()).events()).size() + 1000;
        VERIFY_OK(m_home->run(u"prlimit"_s,
                              {u"--pid=%1"_s.arg(client.process().processId()), u"--fsize=%1"_s.arg(room)}));
        int answered = 0;
        while (answered < 50 && client.answers())
            ++answered;
        QVERIFY(answered < 10);
        const Ran ran = finish(client.process());
        QCOMPARE(ran.status, 125);
        VERIFY_CONTAINS(ran.errors, u"its log could not be written"_s);
        QVERIFY(allEnded(tree));
        VERIFY_OK(m_home->glovebox(u"audit verify"_s));
    }

    void verifyTellsACrashFromAnEdit()
    {
        {
            RawClient client(*m_home, u"toy"_s);
            QVERIFY(client.answers());
            QCOMPARE(textAt(m_home->glovebox(u"audit verify --json"_s).json().at("logs").at(1), "state"),
                     u"in-progress"_s);
            VERIFY_CONTAINS(m_home->glovebox(u"audit erase --before 2999-01-01"_s).output,
                            u"in progress: 1"_s);
            client.process().kill();
            finish(client.process());
        }
        const Ran crashed = m_home->glovebox(u"audit verify"_s);
        VERIFY_OK(crashed);
        VERIFY_CONTAINS(crashed.output, u"as after a crash"_s);

        VERIFY_OK(m_home->call(u"toy"_s, u"echo"_s));
        const QString path = RunLog::of(m_home->locations(), u"toy"_s, lastRun()).events();
        VERIFY_OK(writePrivateFile(path, linesOf(path)->join().replace("\"echo\"", "\"ecco\"")));
        const Ran edited = m_home->glovebox(u"audit verify"_s);
        QCOMPARE(edited.status, 1);
        VERIFY_CONTAINS(edited.output, u"was edited"_s);
    }

    void argumentsAreADigestUnlessAskedFor()
    {
        const Json arguments{{"text", "a private matter"}};
        VERIFY_OK(m_home->call(u"toy"_s, u"echo"_s, arguments));
        const Json plain = m_home->events(u"toy"_s, u"call"_s).last();
        QCOMPARE(textAt(plain, "argumentsDigest").toLatin1(),
                 "sha256:" + sha256Of(R"({"text":"a private matter"})"));
        QVERIFY(!plain.contains("encryptedArguments"));

        VERIFY_OK(m_home->glovebox(u"settings --record-arguments toy"_s));
        VERIFY_OK(m_home->call(u"toy"_s, u"echo"_s, arguments));
        QVERIFY(!m_home->snapshot(u".local"_s).join(u' ').contains(u"private matter"));
        const QByteArray stored =
            textAt(m_home->events(u"toy"_s, u"call"_s).last(), "encryptedArguments").toLatin1();
        QVERIFY(!stored.isEmpty() && !QByteArray::fromBase64(stored.split('.').at(1)).contains("private"));
        QVERIFY(!m_home->glovebox(u"audit export"_s, {lastRun()}).output.contains(u"private matter"));
        const auto decrypted = [&] {
            return m_home->glovebox(u"audit export --arguments"_s, {lastRun()}).json().at("arguments").at(0);
        };
        QVERIFY(decrypted().at("arguments") == arguments);

        const QString path = RunLog::of(m_home->locations(), u"toy"_s, lastRun()).events();
        VERIFY_OK(writePrivateFile(path, linesOf(path)->join().replace(stored, "AAAA" + stored.sliced(4))));
        VERIFY_CONTAINS(textAt(decrypted(), "error"), u"altered"_s);
        VERIFY_OK(removeTree(m_home->locations().state + u"/secrets"_s));
        VERIFY_CONTAINS(m_home->glovebox(u"run toy"_s).errors, u"key for recorded arguments"_s);
    }

    void aRunIsExportedWhole()
    {
        m_home->call(u"toy"_s, u"exit"_s, {{"status", 3}});
        VERIFY_OK(m_home->glovebox(u"audit export --output ~/run.json"_s, {lastRun().left(6)}));
        const Json exported = readJsonFile(m_home->path(u"run.json"_s)).value();
        QCOMPARE(textAt(exported.at("verification").at(1), "state"), u"intact"_s);
        QVERIFY(exported.at("events").front().at("digest") == exported.at("installed").at("digest"));
        QCOMPARE(exported.at("events").back().at("code").get<int>(), 3);
        QCOMPARE(textAt(exported.at("ledger").front(), "kind"), u"install"_s);
        QVERIFY(exported.at("ledger").back().at("lastHash") == exported.at("events").back().at("hash"));
        VERIFY_CONTAINS(textAt(exported, "output"), u"giving up"_s);
        VERIFY_CONTAINS(m_home->glovebox(u"audit export nothing"_s).errors, u"no log of a run"_s);
    }

    void eventsAreExportedAndSummedUp()
    {
        VERIFY_OK(m_home->call(u"toy"_s, u"echo"_s));
        m_home->call(u"toy"_s, u"=SUM(1)"_s);
        const QString csv = m_home->glovebox(u"audit export --csv --kind call"_s).output;
        QVERIFY(csv.startsWith(u"time,tool,run,kind,verdict,text\r\n"));
        VERIFY_CONTAINS(csv, u",\"'=SUM(1) "_s);
        VERIFY_OK(m_home->glovebox(u"audit export --tool toy --output ~/all.jsonl"_s));
        QVERIFY(
            m_home->read(u"all.jsonl"_s)
                .contains(linesOf(RunLog::of(m_home->locations(), u"toy"_s, lastRun()).events())->join()));
        const Json calls = m_home->glovebox(u"audit summary --json"_s).json().at("byKind").at("call");
        QCOMPARE(calls.at("used").get<int>() + calls.at("refused").get<int>(), 2);
    }

    void eraseTakesNoMoreThanWasNamed()
    {
        VERIFY_OK(m_home->call(u"toy"_s, u"echo"_s));
        VERIFY_OK(m_home->glovebox(u"exec -- true"_s));
        const QStringList before = m_home->snapshot(u".local"_s);
        for (const char *line : {"audit erase", "audit erase toy", "audit erase --tool toy --since 1h",
                                 "audit erase --before soon", "audit erase --tool ..",
                                 "settings --keep-for 30", "settings --forward ftp://a:1"})
            QVERIFY2(m_home->glovebox(toQString(line)).status == 1, line);
        VERIFY_OK(m_home->glovebox(u"audit erase --before 2020-01-01"_s));
        QCOMPARE(m_home->snapshot(u".local"_s), before);

        VERIFY_OK(m_home->glovebox(u"audit erase --tool toy"_s));
        QCOMPARE(m_home->glovebox(u"audit --json --tool toy"_s).output, QString());
        QCOMPARE(changes(), u"erase"_s);
        VERIFY_CONTAINS(m_home->glovebox(u"audit verify"_s).output, u"No alteration was found. Logs: 2."_s);
    }

    void retentionRunsByItselfAndSparesAQuarantine()
    {
        VERIFY_OK(m_home->call(u"toy"_s, u"echo"_s));
        VERIFY_OK(m_home->glovebox(u"exec -- true"_s));
        const QString old = textAt(m_home->events(u"_exec"_s, u"start"_s).first(), "run");
        VERIFY_OK(m_home->glovebox(u"quarantine toy"_s));
        VERIFY_OK(m_home->glovebox(u"settings --keep-size 1K"_s));
        VERIFY_OK(
            m_home->run(u"touch"_s, {u"-d"_s, u"2 hours ago"_s, m_home->locations().logs(u"_pruned"_s)}));
        VERIFY_OK(m_home->glovebox(u"exec -- true"_s));
        QTRY_VERIFY_WITH_TIMEOUT(!RunLog::find(m_home->locations(), old), timeoutMillis);
        VERIFY_OK(m_home->glovebox(u"audit verify"_s));
        QCOMPARE(m_home->events(u"toy"_s, u"call"_s).size(), 1);
    }

    void aQuarantinedToolIsNotUpdated()
    {
        VERIFY_OK(m_home->glovebox(u"quarantine toy"_s));
        m_home->toyBundle(u"toy"_s, {}, {{"version", "2.0.0"}});
        VERIFY_CONTAINS(m_home->glovebox(u"update toy --yes"_s).errors, u"is in quarantine"_s);
    }

    void aReachForCredentialsRaisesAnAlert()
    {
        RawClient client(*m_home, u"toy"_s);
        client.ask(u"read"_s, {{"path", m_home->write(u"diary"_s, "x")}});
        QVERIFY(incidents().empty());
        client.ask(u"read"_s, {{"path", m_home->write(u".ssh/key"_s, "x")}});
        QVERIFY(client.answers());
        QCOMPARE(textAt(incidents().at(0), "rule"), u"credentials"_s);
        QCOMPARE(textAt(incidents().at(0), "run"), lastRun());
        VERIFY_CONTAINS(m_home->glovebox(u"audit --kind incident"_s).output, u"reached for ~/.ssh/key"_s);
        VERIFY_OK(m_home->glovebox(u"release toy"_s));
        QVERIFY(incidents().empty());
    }

    void aQuarantineEndsEveryRunAndLasts()
    {
        VERIFY_OK(m_home->glovebox(u"settings --on-refusals quarantine"_s));
        RawClient bystander(*m_home, u"toy"_s);
        RawClient client(*m_home, u"toy"_s);
        QVERIFY(bystander.answers() && client.answers());
        const QList<ProcessId> trees = bystander.tree() + client.tree();
        for (int file = 0; file < 20; ++file)
            client.ask(u"read"_s, {{"path", m_home->write(u"file%1"_s.arg(file), "x")}});
        VERIFY_CONTAINS(finish(client.process()).errors, u"put in quarantine"_s);
        VERIFY_CONTAINS(finish(bystander.process()).errors, u"put in quarantine"_s);
        QVERIFY(allEnded(trees));

        VERIFY_OK(m_home->glovebox(u"enable toy"_s));
        VERIFY_CONTAINS(RawClient(*m_home, u"toy"_s).ask(u"echo"_s), u"is in quarantine"_s);
        VERIFY_CONTAINS(m_home->glovebox(u"list"_s).output, u"quarantined"_s);
        m_home->write(u".local/share/glovebox/tools/toy/incidents.json"_s, "{");
        QCOMPARE(m_home->glovebox(u"run toy"_s).status, 125);
        VERIFY_OK(m_home->glovebox(u"release toy"_s));
        VERIFY_OK(m_home->call(u"toy"_s, u"echo"_s));
        QVERIFY(changes().endsWith(u"quarantine release"));
    }

    void useFarAboveTheHabitRaisesAnAlert()
    {
        Json hours;
        for (const qint64 hour : {1, 2, 3})
            hours[formatTime(hour * 3'600'000).toStdString()] = {{"calls", 4}};
        m_home->write(u".local/share/glovebox/logs/toy/habit.json"_s,
                      toJsonLine({{"format", 1}, {"hours", hours}}));
        RawClient client(*m_home, u"toy"_s);
        // Enough for one hour to get too many, should the clock strike meanwhile.
        for (int call = 0; call < 620; ++call)
            QVERIFY(client.answers());
        QCOMPARE(textAt(incidents().at(0), "rule"), u"unusual-use"_s);
    }
};

GLOVEBOX_TEST(AuditTest);
#include "audit_test.moc"
