#include "support/raw_client.h"

#include <QFileInfo>

using namespace glovebox;
using namespace glovebox::testing;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void readingNeedsAGrant()
    {
        const TestHome home;
        home.write(u"notes/a"_s, "granted");
        home.write(u"notes-2/b"_s, "beside");
        home.link(u"notes/out"_s, home.path(u"notes-2/b"_s));
        const QString trials = u"read ~/notes/a read ~/notes-2/b read ~/notes/out"_s;
        QCOMPARE(home.probeUnconfined(trials).verdicts(), u"allowed allowed allowed"_s);
        QCOMPARE(home.probe(u"--read ~/notes"_s, trials).verdicts(), u"allowed refused refused"_s);
        QCOMPARE(home.probe(u"--read ~/notes/a"_s, trials).verdicts(), u"allowed refused refused"_s);
        QCOMPARE(home.probe({}, trials).verdicts(), u"refused refused refused"_s);
    }

    void writingNeedsAWriteGrant()
    {
        const TestHome home;
        home.write(u"notes/a"_s, "");
        const QString trials = u"write ~/notes/a write ~/notes/new chmod ~/notes/a mkdir ~/notes/d"_s;
        QCOMPARE(home.probe(u"--read ~/notes"_s, trials + u" link ~/notes/a /tmp/alias"_s).verdicts(),
                 u"refused refused refused refused refused"_s);
        QCOMPARE(home.read(u"notes/a"_s), "");
        QCOMPARE(home.probe(u"--write ~/notes"_s, trials).verdicts(), u"allowed allowed allowed allowed"_s);
        QCOMPARE(home.read(u"notes/new"_s), "probe\n");
    }

    void theInnermostGrantDecides()
    {
        const TestHome home;
        home.makeFolder(u"a/b/c"_s);
        QCOMPARE(home.probe(u"--write ~/a --read ~/a/b --write ~/a/b/c"_s,
                            u"write ~/a/x write ~/a/b/x write ~/a/b/c/x"_s)
                     .verdicts(),
                 u"allowed refused allowed"_s);
    }

    void theRootHoldsLittle()
    {
        const TestHome home;
        const QString trials =
            u"exists /etc/shadow exists /run exists /sys/class exists /var/lib exists /dev/tty exists "_s
            + home.write(u"mine"_s, "");
        QCOMPARE(home.probeUnconfined(trials).status, 0);
        QCOMPARE(home.probe({}, trials).verdicts(), u"refused refused refused refused refused refused"_s);
        QCOMPARE(
            home.probe(
                    {},
                    u"write /tmp/a write /dev/shm/a write here write /dev/null mkdir /x write /etc/hosts"_s)
                .verdicts(),
            u"allowed allowed allowed allowed refused refused"_s);
    }

    void writableFilesAreNotCodeWithoutSubprocess()
    {
        const TestHome home;
        home.makeFolder(u"out"_s);
        for (const QString &file : {u"/tmp/a"_s, u"/dev/shm/a"_s, u"here"_s, u"~/out/a"_s}) {
            const QString trials = u"write %1 map-as-code %1"_s.arg(file);
            QCOMPARE(home.probe(u"--write ~/out"_s, trials).verdicts(), u"allowed refused"_s);
            QCOMPARE(home.probe(u"--write ~/out --subprocess"_s, trials).verdicts(), u"allowed allowed"_s);
        }
    }

    void bothSpellingsOfALinkedGrantWork()
    {
        const TestHome home;
        home.write(u"real/a"_s, "x");
        home.link(u"alias"_s, u"real"_s);
        QCOMPARE(home.probe(u"--read ~/alias"_s, u"read ~/alias/a read ~/real/a"_s).verdicts(),
                 u"allowed allowed"_s);
    }

    void awkwardNamesStayNames()
    {
        const TestHome home;
        const QString file = home.write(u"a b,c:d\\e \"ü$(x)[1,2]/f"_s, "found");
        const Ran ran = home.glovebox(u"exec --read"_s,
                                      {QFileInfo(file).path(), u"--"_s, probeProgram(), u"read"_s, file});
        QCOMPARE(ran.output, u"allowed found\n"_s);
    }

    void aGrantSwappedForALinkRefusesTheRun()
    {
        for (const QString &swapped : {u"work/notes"_s, u"work"_s}) {
            const TestHome home;
            home.write(u"work/notes/a"_s, "mine");
            home.write(u"secret/work/notes/a"_s, "secret");
            VERIFY_OK(home.installToy(u"toy"_s));
            VERIFY_OK(home.glovebox(u"grant toy --read ~/work/notes"_s));
            const Json arguments{{"path", home.path(u"work/notes/a"_s)}};
            QCOMPARE(home.call(u"toy"_s, u"read"_s, arguments).output, u"mine\n"_s);

            QVERIFY(QFile::rename(home.path(swapped), home.path(u"moved"_s)));
            home.link(swapped, home.path(u"secret/"_s + swapped));
            const Ran ran = home.call(u"toy"_s, u"read"_s, arguments);
            QCOMPARE(ran.output, QString());
            VERIFY_CONTAINS(ran.errors, u"now leads through a symbolic link"_s);
        }
    }

    void aMissingGrantIsReportedAndNothingIsCreated()
    {
        const TestHome home;
        home.makeFolder(u"work/gone"_s);
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"grant toy --write ~/work --write ~/work/gone"_s));
        QVERIFY(QDir().rmdir(home.path(u"work/gone"_s)));

        RawClient client(home, u"toy"_s);
        QVERIFY(client.answers());
        const QList<ProcessId> tree = client.tree();
        client.process().kill();
        VERIFY_CONTAINS(finish(client.process()).errors,
                        home.path(u"work/gone"_s) + u" is granted but does not exist"_s);
        QTRY_VERIFY(allEnded(tree));
        QCOMPARE(home.snapshot(u"work"_s), QStringList());
    }

    void thePrivateHomeLastsAndNoWriteVanishes()
    {
        const TestHome home;
        home.makeFolder(u"notes"_s);
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.installToy(u"other"_s));
        VERIFY_OK(home.glovebox(u"grant toy --read ~/notes"_s));
        VERIFY_OK(home.call(u"toy"_s, u"write"_s, {{"path", "~/.notes/db"}, {"text", "kept"}}));
        QCOMPARE(home.call(u"toy"_s, u"read"_s, {{"path", "~/.notes/db"}}).output, u"kept\n"_s);
        QCOMPARE(home.call(u"other"_s, u"read"_s, {{"path", "~/.notes/db"}}).status, 1);
        QVERIFY(!QFileInfo::exists(home.path(u".notes"_s)));

        // A write that was meant for the user must fail, not land somewhere private.
        for (const QString &path :
             {home.write(u"ungranted"_s, "theirs"), u"/opt/x"_s, u"/.glovebox/tool/server.js"_s})
            QCOMPARE(home.call(u"toy"_s, u"write"_s, {{"path", path}, {"text", "lost"}}).status, 1);
    }

    void theWorkingFolderIsTheCallersAndIsEmptyUnlessGranted()
    {
        TestHome home;
        home.workingFolder = home.makeFolder(u"work/sub"_s);
        QCOMPARE(home.glovebox(u"exec --read ~/work -- pwd"_s).output, home.workingFolder + u'\n');
        QCOMPARE(home.glovebox(u"exec -- pwd"_s).output, home.workingFolder + u'\n');
        home.write(u"work/sub/a"_s, "");
        QCOMPARE(home.probe({}, u"exists a write b"_s).verdicts(), u"refused refused"_s);
    }

    void aProjectsGrantHoldsOnlyThere()
    {
        TestHome home;
        const Json arguments{{"path", home.write(u"one/a"_s, "first")}};
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"grant toy --project ~/one --read ~/one"_s));
        home.workingFolder = home.makeFolder(u"one/src"_s);
        QCOMPARE(home.call(u"toy"_s, u"read"_s, arguments).output, u"first\n"_s);
        home.workingFolder = home.makeFolder(u"one-more"_s);
        QCOMPARE(home.call(u"toy"_s, u"read"_s, arguments).status, 1);
    }

    void theWorkspaceIsRemovedWhateverIsInIt()
    {
        const TestHome home;
        const QString script =
            u"mkdir -p locked/in; chmod 0 locked; ln -s ~ out; mkdir -p $(printf 'd/%.0s' $(seq 150))"_s;
        VERIFY_OK(home.glovebox(u"exec --subprocess -- sh -c"_s, {script}));
        QCOMPARE(home.snapshot(u".local/share/glovebox/runs"_s), QStringList());
    }
};

GLOVEBOX_TEST(FilesTest);
#include "files_test.moc"
