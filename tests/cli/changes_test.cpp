#include "base/files.h"
#include "files/journal.h"
#include "support/python_scripts.h"
#include "support/sdk_session.h"

#include <QDateTime>
#include <QFileInfo>

using namespace glovebox;
using namespace glovebox::testing;

class ChangesTest : public QObject {
    Q_OBJECT

    /// "action name" for each.
    static QStringList changesIn(const TestHome &home, const QString &options = {})
    {
        QStringList lines;
        for (const Json &change : Json(home.glovebox(u"changes --json"_s + options).json().at("changes")))
            lines.append(textAt(change, "action") + u' ' + textAt(change, "path").section(u'/', -1));
        return lines;
    }

    static bool installWriter(const TestHome &home)
    {
        home.makeFolder(u"p"_s);
        return home.installToy(u"toy"_s).has_value() && home.glovebox(u"grant toy --write ~/p"_s).has_value();
    }

    /// Has the lines of the only journal that `keeps` picks, and then `more`.
    static void rewriteJournal(const TestHome &home, const std::function<bool(const Json &)> &keeps,
                               const QByteArray &more = {})
    {
        const QString path = Journal::all(home.locations()).constFirst().linesPath();
        QByteArray text;
        for (const QByteArray &line : readFile(path, 1 << 20).value().split('\n')) {
            if (!line.isEmpty() && keeps(Json::parse(line.toStdString())))
                text += line + '\n';
        }
        VERIFY_OK(writePrivateFile(path, text + more));
    }

private slots:
    void eachCallsChangesAreListedWithDiffsAndUndoneInTurn()
    {
        const TestHome home;
        const QString file = home.write(u"p/a"_s, "one\ntwo\n");
        QVERIFY(installWriter(home));
        SdkSession session(home, entryOfTool(u"toy"_s));
        QCOMPARE(session.ask("write", {{"path", file}, {"text", "one\n2\n"}}), u"done"_s);
        QCOMPARE(session.ask("write", {{"path", file}, {"text", "1\n2\n"}}), u"done"_s);
        QCOMPARE(session.ask("write", {{"path", "~/p/d/b"}, {"text", "new\n"}}), u"done"_s);
        QCOMPARE(session.ask("write", {{"path", "~/.own"}, {"text", "private"}}), u"done"_s);
        QCOMPARE(changesIn(home),
                 (QStringList{u"changed a"_s, u"changed a"_s, u"created d"_s, u"created b"_s}));
        const QString listed = home.glovebox(u"changes toy --diff"_s).output;
        for (const char *part : {"toy  write\n", "Changed ~/p/a\n        one\n      - two\n      + 2\n",
                                 "- one\n      + 1\n", "+ new\n"})
            VERIFY_CONTAINS(listed, QString::fromUtf8(part));

        VERIFY_CONTAINS(home.glovebox(u"undo toy"_s).errors, u"--yes"_s);
        QCOMPARE(home.read(u"p/d/b"_s), "new\n");
        VERIFY_OK(home.glovebox(u"undo toy --yes"_s));
        QVERIFY(!QFileInfo::exists(home.path(u"p/d"_s)));
        for (const char *text : {"one\n2\n", "one\ntwo\n"}) {
            VERIFY_OK(home.glovebox(u"undo toy --yes"_s));
            QCOMPARE(home.read(u"p/a"_s), text);
        }
        VERIFY_CONTAINS(home.glovebox(u"undo toy --yes"_s).errors, u"no such change left"_s);
    }

    void aFileThatChangedSinceIsLeftAloneAndNamed()
    {
        TestHome home;
        home.write(u"p/a"_s, "old");
        home.write(u"p/b"_s, "old");
        home.write(u"p/d/c"_s, "old");
        home.write(u"elsewhere/c"_s, "");
        home.workingFolder = home.path(u"p"_s);
        VERIFY_OK(runPython(home, u"--write ~/p"_s,
                            "import os\nfor n in 'ab': open(n, 'w').write('new')\nos.unlink('d/c')"));
        home.write(u"p/a"_s, "the user's");
        QVERIFY(QDir().rmdir(home.path(u"p/d"_s)) && QFile::remove(home.path(u"elsewhere/c"_s)));
        home.link(u"p/d"_s, home.path(u"elsewhere"_s));
        const Ran ran = home.glovebox(u"undo _exec --yes"_s);
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.errors, u"Left alone: ~/p/a. It has changed since"_s);
        QCOMPARE(home.read(u"p/a"_s) + home.read(u"p/b"_s), "the user'sold");
        QCOMPARE(home.snapshot(u"elsewhere"_s), QStringList());
    }

    void oneChangeCanBeUndoneAndSavingByRenameIsOneChange()
    {
        TestHome home;
        for (const QString &name : {u"p/a"_s, u"p/b"_s, u"p/c"_s, u"p/same"_s})
            home.write(name, "old");
        home.workingFolder = home.path(u"p"_s);
        VERIFY_OK(
            runPython(home, u"--write ~/p"_s,
                      "import os\nopen('t', 'w').write('new'); os.rename('t', 'a'); os.rename('b', 'e')\n"
                      "open('same', 'a').close()\n"
                      "s = os.stat('c'); open('c', 'w').write('sly'); os.utime('c', ns=(0, s.st_mtime_ns))"));
        QStringList changes = changesIn(home);
        changes.sort();
        QCOMPARE(changes, (QStringList{u"changed a"_s, u"changed c"_s, u"renamed e"_s}));
        const Json first = home.glovebox(u"changes --json"_s).json().at("changes").at(0);
        VERIFY_OK(home.glovebox(u"undo _exec --yes --change "_s + textAt(first, "id")));
        QCOMPARE(home.glovebox(u"changes"_s).output.count(u"(Undone)"_s), 1);
        VERIFY_OK(home.glovebox(u"undo _exec --yes --run "_s + textAt(first, "run")));
        QCOMPARE(home.read(u"p/a"_s) + home.read(u"p/b"_s) + home.read(u"p/c"_s), "oldoldold");
    }

    void whatIsWrittenUnderAnotherNameIsKeptToo()
    {
        TestHome home;
        home.write(u"p/linked"_s, "old");
        home.write(u"p/log"_s, "old");
        home.workingFolder = home.path(u"p"_s);
        const QStringList before = home.snapshot(u"p"_s);
        VERIFY_OK(
            runPython(home, u"--write ~/p"_s,
                      "import os\nos.link('linked', 'l'); open('l', 'w').write('new'); os.unlink('l')\n"
                      "log = os.open('log', os.O_WRONLY); os.rename('log', 'log.1'); os.write(log, b'new')\n"
                      "os.chmod('.', 0o750); os.write(log, b'er')"));
        VERIFY_OK(home.glovebox(u"undo _exec --yes"_s));
        QCOMPARE(home.snapshot(u"p"_s), before);
    }

    void undoKeepsWhatItReplaces()
    {
        const TestHome home;
        home.write(u"p/letter"_s, "first");
        VERIFY_OK(runPython(home, u"--write ~/p"_s, "open('p/letter', 'w').write('second')"));
        const Ran ran = home.glovebox(u"undo _exec --yes"_s);
        QCOMPARE(home.read(u"p/letter"_s), "first");
        QCOMPARE(home.read(ran.output.section(u"is kept in ~/"_s, 1).trimmed() + u"/1-letter"_s), "second");
    }

    void undoingAnySequenceRestoresTheTree()
    {
        for (int seed = 1; seed <= 12; ++seed) {
            TestHome home;
            home.workingFolder = home.makeFolder(u"p"_s);
            const auto operations = [](int from, int count) {
                return fixtureCommand(u"file-operations.py"_s,
                                      {QString::number(from), QString::number(count), u"undoable"_s});
            };
            VERIFY_OK(runUnconfined(home, operations(-seed * 100, 150)));
            const QString before = runUnconfined(home, operations(0, 0)).output;
            for (int run = 0; run < 2; ++run)
                VERIFY_OK(runConfined(home, u"--write ~/p"_s, operations(seed + 50 * run, 400)));
            QVERIFY(runUnconfined(home, operations(0, 0)).output != before);
            for (int run = 0; run < 2; ++run)
                VERIFY_OK(home.glovebox(u"undo _exec --yes"_s));
            QCOMPARE(runUnconfined(home, operations(0, 0)).output, before);
        }
    }

    void aFileThatStaysOpenIsKeptForEachCall()
    {
        const TestHome home;
        const QString log = home.write(u"p/log"_s, "0");
        QVERIFY(installWriter(home));
        SdkSession session(home, entryOfTool(u"toy"_s));
        for (const char *text : {"1", "2", "3"}) {
            QCOMPARE(session.ask("append", {{"path", log}, {"text", text}}), u"done"_s);
            QTRY_COMPARE(home.glovebox(u"changes"_s).output.count(u"log\n"_s), *text - '0');
        }
        VERIFY_OK(home.glovebox(u"undo toy --yes"_s));
        QCOMPARE(home.read(u"p/log"_s), "012");
        // The undoing is not taken for the tool's doing.
        QCOMPARE(session.ask("echo", {{"text", "idle"}}), u"idle"_s);
        QCOMPARE(changesIn(home).size(), 3);
    }

    void aRunThatIsKilledInMidWriteNamesItsFiles()
    {
        const TestHome home;
        const QString file = home.write(u"p/a"_s, "whole");
        QVERIFY(installWriter(home));
        SdkSession session(home, entryOfTool(u"toy"_s));
        session.call("append", {{"path", file}, {"text", " and half"}, {"millis", 50'000}});
        QTRY_COMPARE_WITH_TIMEOUT(home.read(u"p/a"_s), "whole and half", timeoutMillis);
        VERIFY_OK(home.glovebox(u"kill"_s));
        VERIFY_CONTAINS(session.result(), u"so they may be incomplete: ~/p/a"_s);
        VERIFY_OK(home.glovebox(u"undo toy --yes"_s));
        QCOMPARE(home.read(u"p/a"_s), "whole");
    }

    void changesThatAKillLeftOpenAreUndoneButForLaterWork()
    {
        TestHome home;
        home.workingFolder = home.makeFolder(u"p"_s);
        for (const char *name : {"changed", "deleted", "moved", "replaced", "edited"})
            home.write(u"p/"_s + QLatin1String(name), name);
        VERIFY_OK(runPython(home, u"--write ~/p"_s,
                            "import os\nfor name in ('changed', 'edited', 'new'): open(name, 'w').close()\n"
                            "os.remove('deleted')\nos.rename('moved', 'replaced')"));
        rewriteJournal(home,
                       [](const Json &line) { return line.contains("format") || line.contains("path"); });
        QTest::qWait(6100);
        VERIFY_OK(home.run(u"touch"_s, {u"-d"_s, u"last year"_s, home.write(u"p/edited"_s, "the user's")}));

        VERIFY_CONTAINS(home.glovebox(u"undo _exec --yes"_s).errors, u"Left alone: ~/p/edited"_s);
        for (const char *name : {"changed", "deleted", "moved", "replaced"})
            QCOMPARE(home.read(u"p/"_s + QLatin1String(name)), name);
        QCOMPARE(home.read(u"p/edited"_s), "the user's");
        QVERIFY(!QFileInfo::exists(home.path(u"p/new"_s)));
    }

    void anUndoThatWasCutShortIsCompleted()
    {
        TestHome home;
        home.workingFolder = home.makeFolder(u"p"_s);
        home.write(u"p/a"_s, "what was there");
        home.write(u"p/b"_s, "b");
        VERIFY_OK(
            runPython(home, u"--write ~/p"_s, "import os\nopen('a', 'w').write('new')\nos.rename('b', 'c')"));
        rewriteJournal(
            home, [](const Json &) { return true; },
            toJsonLine({{"number", 1}, {"undoing", QDateTime::currentMSecsSinceEpoch()}}));
        QVERIFY(QFile::rename(home.path(u"p/c"_s), home.path(u"p/b"_s)));
        home.write(u"p/a"_s, "what w");

        VERIFY_OK(home.glovebox(u"undo _exec --yes"_s));
        QCOMPARE(home.read(u"p/a"_s), "what was there");
        QCOMPARE(home.read(u"p/b"_s), "b");
    }

    void anUndoThatFailedStillSparesLaterWork()
    {
        TestHome home;
        home.write(u"p/d/a"_s, "old");
        VERIFY_OK(home.glovebox(u"exec --write ~/p -- rm ~/p/d/a"_s));
        QVERIFY(QDir().rmdir(home.path(u"p/d"_s)));
        QCOMPARE(home.glovebox(u"undo _exec --yes"_s).status, 1);
        home.write(u"p/d/a"_s, "the user's");
        VERIFY_CONTAINS(home.glovebox(u"undo _exec --yes"_s).errors, u"It has changed since"_s);
        QCOMPARE(home.read(u"p/d/a"_s), "the user's");
    }

    void aChangeThatTheDiskCannotRecordIsRefused()
    {
        const TestHome home;
        const QString large = home.write(u"p/large"_s, QByteArray(100'000, 'x'));
        const QString small = home.write(u"p/small"_s, "x");
        const QString script =
            uR"(mount -t tmpfs -o size=32k none "$0" && exec setpriv --inh-caps=-all --ambient-caps=-all "$@")"_s;
        const Ran ran = home.run(
            u"unshare"_s,
            home.words(u"--map-current-user --keep-caps --mount sh -c"_s,
                       {script, home.makeFolder(u".local/share/glovebox/journal"_s), gloveboxProgram()})
                + home.words(u"exec --write ~/p -- rm"_s, {large, small}));
        VERIFY_CONTAINS(ran.errors, u"No space left"_s);
        QVERIFY(QFileInfo::exists(large));
        QVERIFY(!QFileInfo::exists(small));
    }

    void theJournalKeepsToItsLimitsAndSaysWhatItLacks()
    {
        TestHome home;
        home.write(u"p/large"_s, QByteArray(300'000, 'x'));
        home.workingFolder = home.path(u"p"_s);
        VERIFY_OK(home.glovebox(u"settings --changes-size 1M"_s));
        VERIFY_OK(
            runPython(home, u"--write ~/p"_s, "open('large', 'w')\nfor n in range(2000): open(str(n), 'w')"));
        const QString listed = home.glovebox(u"changes"_s).output;
        VERIFY_CONTAINS(listed, u"Changed ~/p/large (No copy was kept)"_s);
        VERIFY_CONTAINS(listed, u"The journal was full"_s);
        VERIFY_CONTAINS(home.glovebox(u"undo _exec --yes"_s).errors, u"Left alone: ~/p/large"_s);

        VERIFY_OK(home.glovebox(u"prune"_s));
        QVERIFY(!changesIn(home).isEmpty());
        VERIFY_OK(
            home.run(u"find"_s, home.words(u"~/.local/share/glovebox/journal -exec touch -d -8days {} +"_s)));
        VERIFY_OK(home.glovebox(u"prune"_s));
        QCOMPARE(changesIn(home), QStringList());
    }

    void theJournalOutlivesItsToolUnlessThatIsDeleted()
    {
        const TestHome home;
        QVERIFY(installWriter(home));
        VERIFY_OK(home.call(u"toy"_s, u"write"_s, {{"path", home.write(u"p/a"_s, "rain")}, {"text", "sun"}}));
        VERIFY_OK(home.glovebox(u"remove toy"_s));
        QCOMPARE(changesIn(home), QStringList{u"changed a"_s});

        VERIFY_OK(home.glovebox(u"trash restore toy"_s));
        VERIFY_OK(home.glovebox(u"remove toy --delete --yes"_s));
        QCOMPARE(changesIn(home), QStringList());
    }

    void timesAreTakenAsPeopleTypeThem()
    {
        TestHome home;
        home.workingFolder = home.makeFolder(u"p"_s);
        VERIFY_OK(runPython(home, u"--write ~/p"_s, "open('a', 'w')"));
        QCOMPARE(changesIn(home, u" --since yesterday --until now"_s).size(), 1);
        QCOMPARE(changesIn(home, u" --until 2020-02-29"_s).size(), 0);
        VERIFY_CONTAINS(home.glovebox(u"audit --since yesterday --json"_s).output, u"enforcement"_s);
        QCOMPARE(home.glovebox(u"audit --until 2d --json"_s).output, QString());
        VERIFY_CONTAINS(home.glovebox(u"changes --since teatime"_s).errors, u"is not a time"_s);
        VERIFY_CONTAINS(home.glovebox(u"audit erase --before 2026"_s).errors, u"is not a date"_s);
    }
};

GLOVEBOX_TEST(ChangesTest);
#include "changes_test.moc"
