#include "support/client_files.h"
#include "support/raw_client.h"

#include <QDir>

using namespace glovebox;
using namespace glovebox::testing;

/// What a tool saved, and its tokens, outlive it.
class TrashTest : public QObject {
    Q_OBJECT

    static Json trashOf(const TestHome &home) { return home.glovebox(u"trash --json"_s).json().at("trash"); }
    static bool holds(const TestHome &home, const QString &text)
    {
        return home.snapshot(u".local"_s).join(u' ').contains(text);
    }
    static Ran later(const TestHome &home, int days, const QString &line)
    {
        return home.run(u"faketime"_s,
                        QStringList{u"-f"_s, u"+%1d"_s.arg(days), gloveboxProgram()} + home.words(line));
    }

    static void installWithData(const TestHome &home)
    {
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"secret set toy TOKEN"_s, {}, "the-token"));
        VERIFY_OK(home.call(u"toy"_s, u"write"_s, {{"path", "~/graph"}, {"text", "only copy"}}));
    }

    static Json entryOf(const TestHome &home)
    {
        return parseJson(home.read(u".cursor/mcp.json"_s), {}).value().at("mcpServers").at("toy");
    }

private slots:
    void aRemovedToolComesBackWhole()
    {
        const TestHome home;
        installWithData(home);
        VERIFY_OK(home.glovebox(u"grant toy --net api.test"_s));
        const Json before = home.glovebox(u"info toy --json"_s).json();
        VERIFY_CONTAINS(home.glovebox(u"remove toy"_s).output, u"glovebox trash restore toy"_s);
        QVERIFY(home.glovebox(u"list --json"_s).json().at("tools").empty());
        QCOMPARE(trashOf(home).at(0).at("daysLeft").get<int>(), 30);

        // Not over another of its name.
        VERIFY_OK(home.installToy(u"toy"_s, u"old"_s));
        const QString id = textAt(trashOf(home).at(0), "id");
        VERIFY_CONTAINS(home.glovebox(u"trash restore toy"_s).errors, id);
        VERIFY_OK(home.glovebox(u"remove toy"_s));

        VERIFY_OK(home.glovebox(u"trash restore"_s, {id}));
        QCOMPARE(toJsonLine(home.glovebox(u"info toy --json"_s).json()), toJsonLine(before));
        QCOMPARE(home.call(u"toy"_s, u"read"_s, {{"path", "~/graph"}}).output.trimmed(), u"only copy"_s);
        VERIFY_CONTAINS(home.describeToy().output, u"the-token"_s);
        VERIFY_OK(home.glovebox(u"audit verify"_s));
    }

    void deletingIsConfirmed_data()
    {
        QTest::addColumn<QString>("first");
        QTest::newRow("remove toy --delete") << u"list"_s;
        QTest::newRow("trash empty") << u"remove toy"_s;
    }

    void deletingIsConfirmed()
    {
        QFETCH(const QString, first);
        const QString deleting = QString::fromUtf8(QTest::currentDataTag());
        const TestHome home;
        installWithData(home);
        VERIFY_OK(home.glovebox(first));
        VERIFY_CONTAINS(home.glovebox(deleting).errors, u"Nothing was deleted"_s);
        QVERIFY(holds(home, u"only copy"_s) && holds(home, u"secrets/toy.TOKEN"_s));
        VERIFY_OK(home.glovebox(deleting + u" --yes"_s));
        QVERIFY(!holds(home, u"only copy"_s) && !holds(home, u"secrets/toy.TOKEN"_s));
        QCOMPARE(home.leftovers(), QStringList());
    }

    void timeEmptiesItAndAJumpOfTheClockErasesNothing()
    {
        const TestHome home;
        installWithData(home);
        VERIFY_OK(home.glovebox(u"remove toy"_s));
        const QString audit = home.glovebox(u"audit"_s).output;
        for (const int days : {365, 0, -365, 0})
            VERIFY_OK(later(home, days, u"prune"_s));
        QCOMPARE(home.glovebox(u"audit"_s).output, audit);
        for (int days = 5; days < 30; days += 6)
            VERIFY_OK(later(home, days, u"prune"_s));
        QVERIFY(holds(home, u"only copy"_s));
        VERIFY_OK(later(home, 31, u"prune"_s));
        QVERIFY(!holds(home, u"only copy"_s) && !holds(home, u"secrets/toy.TOKEN"_s));
    }

    void aTokenOutlivesAllWhileItsEntryMayExist()
    {
        const TestHome home;
        const QByteArray original = clientFileWith(
            {{"toy", localServerEntry(home, {u"--api-key=argument-token"_s}, {{"API_KEY", "only-token"}})}});
        home.write(u"shop/.mcp.json"_s, original);
        VERIFY_OK(home.glovebox(u"clients protect --yes --project ~/shop"_s));
        QVERIFY(QDir(home.path()).rename(u"shop"_s, u"store"_s));
        VERIFY_OK(home.glovebox(u"secret unset toy API_KEY"_s));
        VERIFY_CONTAINS(home.glovebox(u"remove toy --delete --yes"_s).output, home.path(u"shop/.mcp.json"_s));
        VERIFY_OK(home.glovebox(u"trash empty --yes"_s));
        for (int days = 7; days < 40; days += 6)
            VERIFY_OK(later(home, days, u"prune"_s));

        VERIFY_CONTAINS(home.glovebox(u"clients --project ~/store"_s).output, u"in the trash"_s);
        VERIFY_OK(home.glovebox(u"clients restore --yes --project ~/store"_s));
        QCOMPARE(home.read(u"store/.mcp.json"_s), original);
        VERIFY_OK(home.glovebox(u"trash empty --yes"_s));
        QVERIFY(trashOf(home).empty() && !holds(home, u"secrets/toy."_s));
    }

    void restoreGivesBackDataAndPlantsNothing()
    {
        TestHome home;
        home.write(u".cursor/mcp.json"_s, clientFileWith({{"toy", localServerEntry(home)}}));
        home.write(u".toy/notes.db"_s, "before");
        home.write(u".toy/notes.db-wal"_s, "its journal");
        home.write(u".ssh/id"_s, "key");
        VERIFY_OK(home.glovebox(u"clients protect --yes"_s));
        const QStringList planted = home.words(
            u".bashrc .ssh/authorized_keys .config/autostart/a .config/git/config .local/bin/ls "
            u".local/share/glovebox/kill-switch shop/.git/hooks/a .claude.json .cache/a .bash_completion a.db-journal"_s);
        for (const QString &file :
             planted + home.words(u".toy/notes.db .toy/edited .config/toy/new taxes blocked/file"_s))
            QCOMPARE(callThroughEntry(home, entryOf(home), "write",
                                      {{"path", QString(u"~/"_s + file)}, {"text", "protected"}}),
                     u"done"_s);
        home.link(u".local/share/glovebox/homes/toy/copied"_s, home.path(u".ssh/id"_s));
        home.write(u".toy/edited"_s, "by hand, later");
        home.write(u"taxes"_s, "the user's");
        home.write(u"blocked"_s, "no folder");

        const Ran restored = home.glovebox(u"clients restore --yes"_s);
        VERIFY_CONTAINS(restored.output, u".bashrc"_s);
        VERIFY_CONTAINS(restored.output, u"could not be copied"_s);
        QCOMPARE(home.read(u"taxes"_s) + ", " + home.read(u"taxes.other-copy"_s), "the user's, protected");
        for (const QString &file : planted + QStringList{u"copied"_s})
            QVERIFY2(!QFile::exists(home.path(file)), qPrintable(file));
        QCOMPARE(callThroughEntry(home, entryOf(home), "read", {{"path", "~/.config/toy/new"}}),
                 u"protected"_s);
        QCOMPARE(home.snapshot(u".toy"_s).join(u'|').remove(home.path(u".toy"_s)),
                 u"/edited by hand, later|/edited.other-copy protected|/notes.db "
                 u"protected|/notes.db.other-copy before|"
                 u"/notes.db.other-copy-wal its journal"_s);

        // What it saves without Glovebox comes along the next time.
        home.write(u".config/toy/newer"_s, "unprotected");
        VERIFY_OK(home.glovebox(u"clients protect --yes"_s));
        QCOMPARE(callThroughEntry(home, entryOf(home), "read", {{"path", "~/.config/toy/newer"}}),
                 u"unprotected"_s);
        QCOMPARE(callThroughEntry(home, entryOf(home), "read", {{"path", "~/.toy/edited"}}), u"protected"_s);

        // Deleting it gives nothing back.
        callThroughEntry(home, entryOf(home), "write", {{"path", "~/.toy/last"}, {"text", "protected"}});
        VERIFY_OK(home.glovebox(u"remove toy --delete --yes"_s));
        QVERIFY(!QFile::exists(home.path(u".toy/last"_s)));
    }

    void restoreWaitsForACallAndEndsTheRun()
    {
        const TestHome home;
        home.write(u".cursor/mcp.json"_s, clientFileWith({{"toy", localServerEntry(home)}}));
        VERIFY_OK(home.glovebox(u"clients protect --yes"_s));
        const std::unique_ptr<QProcess> run =
            home.start(gloveboxProgram(), entryOf(home).at("args").get<QStringList>());
        for (const int millis : {4000, 0}) {
            run->write(toJsonLine({{"jsonrpc", "2.0"},
                                   {"id", millis},
                                   {"method", "tools/call"},
                                   {"params", {{"name", "sleep"}, {"arguments", {{"millis", millis}}}}}}));
        }
        QVERIFY(run->waitForReadyRead(timeoutMillis));
        VERIFY_OK(home.glovebox(u"clients restore --yes"_s));
        QCOMPARE(finish(*run).output.count(u"done"_s), 2);
        QCOMPARE(run->state(), QProcess::NotRunning);
    }
};

GLOVEBOX_TEST(TrashTest);
#include "trash_test.moc"
