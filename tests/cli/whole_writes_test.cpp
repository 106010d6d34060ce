#include "base/files.h"
#include "mcp/json_rpc.h"
#include "support/raw_client.h"

#include <QRegularExpression>

using namespace glovebox;
using namespace glovebox::testing;

/// Glovebox cuts no write short unless it has to, and lets none happen that nobody asked for.
class WholeWritesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestHome> m_home;

    [[nodiscard]] QString publish(const char *version, const QByteArray &atStart = {}) const
    {
        const QString bundle = m_home->toyBundle(u"writer"_s, {}, {{"version", version}});
        m_home->write(u"../bundles/writer/server.js"_s,
                      readFile(built(u"tests/fixtures/writing-server.js"_s), 1 << 20).value());
        m_home->write(u"../bundles/writer/at-start"_s, "const fs = require('fs'), work = '"
                                                           + m_home->path(u"work"_s).toUtf8() + "';"
                                                           + atStart);
        return bundle;
    }

    [[nodiscard]] QString version() const
    {
        return textAt(m_home->glovebox(u"info writer --json"_s).json(), "version");
    }

private slots:
    void init()
    {
        m_home = std::make_unique<TestHome>();
        VERIFY_OK(m_home->glovebox(u"install --yes"_s, {publish("1")}));
        VERIFY_OK(
            m_home->glovebox(u"grant writer --write"_s, {m_home->makeFolder(u"work/docs"_s).chopped(5)}));
        m_home->write(u"other/note"_s, "rain");
    }

    void aChangeWaitsUnlessItTakesSomethingAway_data()
    {
        QTest::addColumn<bool>("waits");
        for (const char *change :
             {"grant writer --read ~/other", "grant writer --memory 8G", "secret set writer KEY",
              "configure writer --record-files on", "update writer --yes"})
            QTest::newRow(change) << true;
        for (const char *change : {"revoke writer --write ~/work", "grant writer --read ~/work/docs",
                                   "grant writer --memory 1G", "configure writer --personal-data hide"})
            QTest::newRow(change) << false;
    }

    void aChangeWaitsUnlessItTakesSomethingAway()
    {
        QFETCH(const bool, waits);
        RawClient client(*m_home, u"writer"_s);
        client.call(1, u"writeLines"_s,
                    {{"path", m_home->path(u"work/lines"_s)}, {"cue", m_home->path(u"work/cue"_s)}});
        QTRY_COMPARE_WITH_TIMEOUT(m_home->read(u"work/lines"_s), "1\n", timeoutMillis);
        static_cast<void>(publish("2"));
        VERIFY_OK(m_home->glovebox(QString::fromUtf8(QTest::currentDataTag()), {}, "a-value"));
        if (!waits) {
            VERIFY_CONTAINS(errorText(client.readMessage()), u"restarted the tool"_s);
            return;
        }

        // Its answer to this shows that the run has heard of the change.
        VERIFY_OK(m_home->glovebox(u"ps"_s));
        client.call(2, u"echo"_s, {{"text", "later"}});
        m_home->write(u"work/cue"_s, {});
        QVERIFY(client.readLine().contains("done"));
        QCOMPARE(m_home->read(u"work/lines"_s).count('\n'), 100);
        QVERIFY(client.readLine().contains("later"));
        QCOMPARE(m_home->events(u"writer"_s, u"wake"_s).size(), 1);
    }

    void progressKeepsItsOwnCallAlive()
    {
        VERIFY_OK(m_home->glovebox(u"grant writer --call-timeout 2s"_s));
        RawClient client(*m_home, u"writer"_s);
        QVERIFY(client.answers());
        const auto outcomeWith = [&](const char *reported) {
            const Json parameters{{"name", "report"},
                                  {"arguments", {{"steps", 20}, {"token", reported}}},
                                  {"_meta", {{"progressToken", "mine"}}}};
            client.send(json_rpc::messageLine("1", {{"method", "tools/call"}, {"params", parameters}}));
            QByteArray line = client.readLine();
            while (line.contains("notifications/progress"))
                line = client.readLine();
            return QString::fromUtf8(line);
        };
        VERIFY_CONTAINS(outcomeWith("mine"), u"done"_s);
        VERIFY_CONTAINS(outcomeWith("another's"), u"timeout of 2 s"_s);
    }

    void aLargeFileIsSavedUnderTheDefaultLimits()
    {
        const QByteArray row = R"({"id":1,"tags":["a","b"],"at":{"x":1.5,"y":2}})";
        const QString path =
            m_home->write(u"work/rows.json"_s, '[' + (row + ',').repeated(750'000) + row + ']');
        VERIFY_OK(m_home->call(u"writer"_s, u"resave"_s, {{"path", path}}));
        QCOMPARE(m_home->read(u"work/rows.json"_s).count("\"seen\""), 750'001);
    }

    void nodeKeepsItsGarbageWithinTheLimit()
    {
        VERIFY_OK(m_home->glovebox(u"grant writer --memory 400M"_s));
        VERIFY_OK(m_home->call(u"writer"_s, u"churn"_s));
        VERIFY_OK(m_home->glovebox(u"grant writer --memory 128M"_s));
        VERIFY_CONTAINS(m_home->call(u"writer"_s, u"churn"_s).errors, u"memory limit of 128 MiB"_s);
    }

    void aPrivateHomeOverItsLimitCanBeCleanedAndCannotGrow()
    {
        VERIFY_OK(m_home->glovebox(u"grant writer --disk 10M"_s));
        const QString home = m_home->locations().privateHome(u"writer"_s);
        for (const int mebibytes : {20, 2})
            VERIFY_CONTAINS(m_home->call(u"writer"_s, u"fill"_s, {{"mebibytes", mebibytes}}).errors, home);
        VERIFY_OK(m_home->call(u"writer"_s, u"clean"_s));
        QVERIFY(!QFile::exists(home + u"/filling"_s));
    }

    void aTrialWritesOnlyToCopies()
    {
        m_home->write(u"work/data"_s, "old");
        const QByteArray migrate = "if (fs.readFileSync(work + '/data', 'utf8') !== 'old') process.exit(3); "
                                   "fs.writeFileSync(work + '/data', 'new');";
        const Ran failed = m_home->glovebox(
            u"update writer --yes"_s,
            {publish("2", "fs.writeFileSync(work + '/data', 'new'); throw new Error('no database')")});
        VERIFY_CONTAINS(failed.errors, u"no database"_s);
        QCOMPARE(version(), u"1"_s);
        const QString log = QRegularExpression(uR"(/\S+/logs/\S+\.log)"_s).match(failed.errors).captured();
        QVERIFY(readFile(log, 1 << 20).value_or("").contains("no database"));

        VERIFY_OK(m_home->glovebox(u"update writer --yes"_s, {publish("3", migrate)}));
        QCOMPARE(version(), u"3"_s);
        QCOMPARE(m_home->read(u"work/data"_s), "old");
        VERIFY_CONTAINS(m_home->glovebox(u"rollback writer"_s).output,
                        u"Whatever version 3 changed stays changed"_s);
    }

    void aGrantTooLargeToCopyIsReadOnlyInATrial()
    {
        VERIFY_OK(m_home->run(u"truncate"_s, m_home->words(u"-s 1G ~/work/large"_s)));
        const QByteArray lock = "fs.writeFileSync(work + '/lock', '');";
        VERIFY_CONTAINS(m_home->glovebox(u"update writer --yes"_s, {publish("2", lock)}).errors, u"EROFS"_s);

        // One that has always written as it starts can be updated all the same.
        VERIFY_OK(m_home->glovebox(u"remove writer"_s));
        VERIFY_OK(m_home->glovebox(u"install --yes"_s, {publish("2", lock)}));
        VERIFY_OK(m_home->glovebox(u"grant writer --write ~/work"_s));
        VERIFY_CONTAINS(m_home->glovebox(u"update writer --yes"_s, {publish("3", lock)}).output,
                        u"could not be compared"_s);
        QVERIFY(!QFile::exists(m_home->path(u"work/lock"_s)));
    }
};

GLOVEBOX_TEST(WholeWritesTest);
#include "whole_writes_test.moc"
