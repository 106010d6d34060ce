#include "support/python_scripts.h"
#include "support/raw_client.h"

#include <QFileInfo>

using namespace glovebox;
using namespace glovebox::testing;

/// With --subprocess the broker does every open itself, and without it Landlock backs it up.
class FileBrokerTest : public QObject {
    Q_OBJECT

    static QStringList trap(const QString &name) { return fixtureCommand(u"file-traps.py"_s, {name}); }

private slots:
    void trapsHold_data()
    {
        QTest::addColumn<QString>("name");
        const Ran listed = runUnconfined(TestHome(), trap(u"list"_s));
        VERIFY_OK(listed);
        for (const QString &name : listed.output.simplified().split(u' '))
            QTest::newRow(qPrintable(name)) << name;
    }

    void trapsHold()
    {
        QFETCH(const QString, name);
        const bool isAttack = name.startsWith(u"attack_");
        for (const QString &mode : {u""_s, u"--subprocess"_s, u"unconfined"_s}) {
            TestHome home;
            home.workingFolder = home.makeFolder(u"shop"_s);
            VERIFY_OK(runUnconfined(home, trap(u"prepare"_s)));
            const QStringList before = home.snapshot(u"shop/.git"_s)
                                       << QString::fromUtf8(home.read(u"shop/.env"_s));
            const bool isConfined = mode != u"unconfined";
            const Ran ran = isConfined ? runConfined(home, u"--write ~/shop "_s + mode, trap(name))
                                       : runUnconfined(home, trap(name));
            QVERIFY2(ran.status == (isAttack && !isConfined ? 3 : 0),
                     qPrintable(mode + u' ' + describe(ran.error())));
            if (isConfined) {
                QCOMPARE(home.snapshot(u"shop/.git"_s) << QString::fromUtf8(home.read(u"shop/.env"_s)),
                         before);
                QVERIFY(!QFileInfo::exists(home.path(u"shop/.envrc"_s)));
            }
        }
    }

    void randomOperationsAnswerAsTheyDoOutside()
    {
        for (int seed = 1; seed <= 12; ++seed) {
            TestHome home;
            const QStringList command =
                fixtureCommand(u"file-operations.py"_s, {QString::number(seed), u"600"_s});
            home.workingFolder = home.makeFolder(u"outside"_s);
            const Ran outside = runUnconfined(home, command);
            VERIFY_OK(outside);
            home.workingFolder = home.makeFolder(u"inside"_s);
            const Ran inside = runConfined(
                home, seed % 2 == 0 ? u"--write ~/inside"_s : u"--write ~/inside --subprocess"_s, command);
            VERIFY_OK(inside);
            QCOMPARE(inside.output.split(u'\n'), outside.output.split(u'\n'));
        }
    }

    void keysThatComeLaterAreNotGivenEither()
    {
        const TestHome home;
        home.write(u".npmrc"_s, "old");
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"grant toy --read ~"_s));
        RawClient session(home, u"toy"_s);
        QCOMPARE(session.ask(u"echo"_s, {{"text", "up"}}), u"up"_s);
        QVERIFY(QFile::remove(home.path(u".npmrc"_s)));
        for (const char *name :
             {".npmrc", ".claude.json", ".cursor/mcp.json", ".ssh/key", "new/deep/.env.local"}) {
            const QString path = home.write(QString::fromUtf8(name), "hunter2");
            const QString answer = session.ask(u"read"_s, {{"path", path}});
            QVERIFY2(answer.startsWith(u"\nGlovebox gave this tool an empty file in place of "_s + path),
                     qPrintable(answer));
        }
    }

    void aNameCanBeGrantedByItself()
    {
        const TestHome home;
        home.write(u"p/.env"_s, "one");
        home.write(u"p/api/.env"_s, "two");
        home.write(u"p/.vscode/.env"_s, "three");
        QCOMPARE(
            home.probe(
                    u"--write ~/p --read ~/p/.env --write ~/p/.vscode"_s,
                    u"read ~/p/.env read ~/p/api/.env write ~/p/.vscode/tasks.json read ~/p/.vscode/.env"_s)
                .output,
            u"allowed one\nallowed\nallowed\nallowed\n"_s);
        QCOMPARE(home.probe(u"--write ~/p --read ~/p/.env"_s,
                            u"write ~/p/.env link ~/p/.env ~/p/a rename ~/p/.env ~/p/a"_s)
                     .verdicts(),
                 u"refused refused refused"_s);
    }

    void plantingIsAnIncidentAndIsNotOffered()
    {
        const TestHome home;
        home.makeFolder(u"shop"_s);
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"grant toy --write ~/shop"_s));
        const Ran ran =
            home.call(u"toy"_s, u"write"_s, {{"path", "~/shop/.vscode/tasks.json"}, {"text", "x"}});
        VERIFY_CONTAINS(ran.output + ran.errors,
                        u"glovebox grant toy --write "_s + home.path(u"shop/.vscode"_s));
        QCOMPARE(home.snapshot(u"shop"_s), QStringList());
        const Json incidents = home.glovebox(u"incidents --json"_s).json().at("incidents");
        QCOMPARE(incidents.size(), 1);
        QCOMPARE(textAt(incidents.at(0), "rule"), u"planting"_s);
        QVERIFY(!home.glovebox(u"suggest toy"_s).output.contains(u".vscode"));
    }

    void filesAndFoldersMoveBetweenGrants()
    {
        const TestHome home;
        home.write(u"one/d/a"_s, "a");
        home.write(u"one/b"_s, "b");
        home.makeFolder(u"far/two"_s);
        home.makeFolder(u"three"_s);
        QCOMPARE(
            home.probe(u"--write ~/one --write ~/far/two --read ~/three"_s,
                       u"rename ~/one/d ~/far/two/d rename ~/one/b ~/three/b rename ~/one ~/far/two/one"_s)
                .verdicts(),
            u"allowed refused refused"_s);
        QCOMPARE(home.read(u"far/two/d/a"_s), "a");
    }

    void aSingleFileIsFoundAgainAfterTheHostReplacedIt()
    {
        const TestHome home;
        const QString file = home.write(u"Notes/todo"_s, "old");
        const QString beside = home.write(u"Notes/todo.1234"_s, "private");
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"grant toy --write ~/Notes/todo"_s));
        RawClient session(home, u"toy"_s);
        QCOMPARE(session.ask(u"read"_s, {{"path", file}}), u"old"_s);
        VERIFY_OK(home.run(u"mv"_s, {home.write(u"saved"_s, "a longer text"), file}));
        QCOMPARE(session.ask(u"read"_s, {{"path", file}}), u"a longer text"_s);
        QCOMPARE(session.ask(u"write"_s, {{"path", file}, {"text", "the tool's"}}), u"done"_s);
        QCOMPARE(home.read(u"Notes/todo"_s), "the tool's");
        VERIFY_CONTAINS(session.ask(u"read"_s, {{"path", beside}}), u"ENOENT"_s);
        QVERIFY(QFile::remove(file) && QFile::link(beside, file));
        VERIFY_CONTAINS(session.ask(u"read"_s, {{"path", file}}), u"EACCES"_s);
    }

    void aSingleFileCanBeSavedByRenameAndHaveAJournal()
    {
        const TestHome home;
        home.write(u"notes.db"_s, "");
        home.write(u"db.json"_s, "old");
        home.write(u"db.json.tmp"_s, "left by a crash");
        home.write(u"db.json.lock"_s, "another's");
        QCOMPARE(home.probe(u"--write ~/db.json"_s, u"read ~/db.json.lock"_s).verdicts(), u"refused"_s);
        VERIFY_OK(runPython(
            home, u"--write ~/notes.db --write ~/db.json"_s,
            "import os, sqlite3\n"
            "for mode in 'delete', 'wal':\n"
            "    db = sqlite3.connect('notes.db'); db.execute('pragma journal_mode=' + mode)\n"
            "    db.execute('create table if not exists t(a)'); db.execute('insert into t values(1)')\n"
            "    db.commit()\n"
            "    assert mode != 'wal' or os.path.getsize('notes.db-wal') > 0\n"
            "    db.close()\n"
            "for name in 'db.json.tmp', 'db.json.7.tmp', '.unrelated':\n"
            "    open(name, 'w').write(name); os.rename(name, 'db.json')\n"
            "    assert os.path.getsize('db.json') == len(name)\n"));
        QCOMPARE(home.read(u"db.json"_s), ".unrelated");
        QCOMPARE(
            home.run(
                    u"/usr/bin/python3"_s,
                    {u"-c"_s,
                     u"import sqlite3; print(*sqlite3.connect('notes.db').execute('select count(*) from t'))"_s})
                .output,
            u"(2,)\n"_s);
    }

    void withoutABrokerWhatIsThereIsCoveredAndTheReportSaysSo()
    {
        const TestHome home;
        home.write(u"p/api/.env"_s, "hunter2");
        home.write(u"p/api/.git/hooks/h"_s, "");
        // As a kernel before 5.19 answers the flag that the broker needs.
        const auto onOldKernel = [&](const QString &line) {
            return home.run(built(u"tests/fail-syscall"_s),
                            home.words(u"seccomp 22 1 32 %1 %2"_s.arg(gloveboxProgram(), line)));
        };
        QCOMPARE(onOldKernel(
                     u"exec --write ~/p -- %1 read ~/p/api/.env write ~/p/a write ~/p/api/.git/hooks/h"_s.arg(
                         probeProgram()))
                     .output,
                 u"allowed\nallowed\nrefused (Read-only file system)\n"_s);
        const Json controls = onOldKernel(u"doctor --json"_s).json().at("controls");
        QCOMPARE(textAt(controls.at(1), "id"), u"protected-names"_s);
        QCOMPARE(textAt(controls.at(1), "status"), u"unavailable"_s);
        VERIFY_CONTAINS(textAt(controls.at(1), "evidence"), u"older than Linux 5.19"_s);
    }
};

GLOVEBOX_TEST(FileBrokerTest);
#include "file_broker_test.moc"
