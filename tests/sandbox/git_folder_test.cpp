#include "support/python_scripts.h"

#include <QFileInfo>

using namespace glovebox;
using namespace glovebox::testing;

/// A grant of a git folder takes commits, and nothing by which the user's git would run or write for the
/// tool.
class GitFolderTest : public QObject {
    Q_OBJECT

    struct Repository : TestHome {
        const QString grants = u"--write ~/p --write ~/p/.git --subprocess --git-identity"_s;

        explicit Repository(const QString &setUp = u"git init -b main"_s)
        {
            write(u".gitconfig"_s, "[user]\nname = Test\nemail = test@example.com\n");
            write(u"p/a"_s, "one");
            write(u"p/xx/hooks/post-commit"_s, "two");
            workingFolder = path(u"p"_s);
            VERIFY_OK(run(u"sh"_s, {u"-ec"_s, setUp + u"; git add .; git commit -m First"_s}));
        }
        [[nodiscard]] bool refuses(const char *code) const
        {
            return runPython(*this, grants, code).errors.contains(u"PermissionError");
        }
    };

private slots:
    void itTakesCommitsAndBranches_data()
    {
        QTest::addColumn<QString>("setUp");
        QTest::newRow("plain") << u"git init -b main"_s;
        QTest::newRow("SHA-256") << u"git init -b main --object-format=sha256"_s;
        QTest::newRow("index 4") << u"git init -b main; git config index.version 4"_s;
        QTest::newRow("rerere") << u"git init -b main; git config rerere.enabled true; mkdir .git/rr-cache"_s;
        QTest::newRow("split index") << u"git init -b main; git config core.splitIndex true"_s;
    }

    void itTakesCommitsAndBranches()
    {
        QFETCH(const QString, setUp);
        const Repository home(setUp);
        VERIFY_OK(runConfined(
            home, home.grants,
            {u"sh"_s, u"-ec"_s,
             u"git switch -c idea; echo two >a; git stash; git stash pop; git commit -am Second; git tag -am "
             u"v v;"
             "git switch main; echo >b; git add -N b; git commit -m Third b; git merge -m Both idea;"
             "git reset --hard HEAD; git gc; git fsck"_s}));
        QCOMPARE(home.run(u"git"_s, home.words(u"rev-list --count main"_s)).output, u"4\n"_s);
        QCOMPARE(home.run(u"git"_s, home.words(u"status --short"_s)).output, QString());
        QVERIFY(home.glovebox(u"incidents --json"_s).json().at("incidents").empty());
    }

    void itTakesNoHooksOrSettings()
    {
        const Repository home;
        home.makeFolder(u"p/.git/refs/remotes"_s);
        QString trials =
            u"rename ~/p/a ~/p/.git/MERGE_RR rename ~/p/.git/hooks ~/p/.git/refs/h rename ~/p/.git/HEAD ~/p/.git/config"_s;
        for (const char *name : {"config", "config.lock", "hooks/pre-commit", "commondir", "info/attributes",
                                 "objects/info/alternates", "logs/config", "objects/.git", "objects/HEAD",
                                 "refs/HEAD", "MERGE_RR", "refs/remotes/commondir"})
            trials += u" write ~/p/.git/"_s + QString::fromUtf8(name);
        QCOMPARE(home.probe(home.grants, trials).verdicts(), u"refused "_s.repeated(15).trimmed());
        QVERIFY(home.refuses("import os; os.symlink('/x', '.git/ORIG_HEAD.lock')"));
        QVERIFY(home.refuses("import os; os.symlink('/x', 'l'); os.rename('l', '.git/logs/HEAD')"));
    }

    void anIndexArrivesOnlyAsACopyThatWasChecked()
    {
        const Repository home;
        const QByteArray index = home.read(u"p/.git/index"_s);
        for (const char *code : {"open('.git/index', 'r+')", "import os; os.truncate('.git/index', 9)",
                                 "import os; os.link('.git/index', '.git/refs/i')",
                                 "import os; os.link('a', '.git/sharedindex.1')",
                                 "import os; os.rename('.git/index', '.git/refs/i')"})
            QVERIFY2(home.refuses(code), code);
        home.write(u"p/bad"_s, QByteArray(index).replace("xx/", "../"));
        QVERIFY(home.refuses("import os; os.rename('bad', '.git/index')"));
        VERIFY_OK(runPython(
            home, home.grants,
            "import os; draft = open('.git/index.lock', 'xb'); draft.write(open('.git/index', 'rb').read())\n"
            "draft.close(); held = os.open('.git/index.lock', os.O_PATH); os.rename('.git/index.lock', "
            "'.git/index')\n"
            "assert os.fstat(held).st_ino != os.stat('.git/index').st_ino"));
        QCOMPARE(home.read(u"p/.git/index"_s), index);

        // As while the user's own git is at work.
        home.write(u"p/.git/index.lock"_s, index);
        for (const char *code : {"open('.git/index.lock', 'r+')", "import os; os.unlink('.git/index.lock')",
                                 "import os; os.rename('a', '.git/index.lock')"})
            QVERIFY2(home.refuses(code), code);
    }

    void oneOfAnotherNameCannotBeMadeAnOrdinaryFolder()
    {
        const TestHome home;
        VERIFY_OK(home.run(u"git"_s, home.words(u"init --bare ~/store"_s)));
        for (const char *code :
             {"import os; os.unlink('store/HEAD')", "import os; os.rename('store/HEAD', 'store/ORIG_HEAD')",
              "import shutil; shutil.rmtree('store/objects')"})
            VERIFY_CONTAINS(runPython(home, u"--write ~/store"_s, code).errors, u"PermissionError"_s);
        QCOMPARE(home.probe(u"--write ~/store"_s, u"write ~/store/hooks/post-update"_s).verdicts(),
                 u"refused"_s);
    }

    void hooksThatLieInTheProjectAreHooks()
    {
        const Repository home;
        home.link(u"p/.git/hooks/pre-push"_s, u"../../a"_s);
        const QString trials = u"write ~/p/a write ~/p/xx/hooks/new"_s;
        QCOMPARE(home.probe(u"--write ~/p"_s, trials).verdicts(), u"refused allowed"_s);
        VERIFY_OK(home.run(u"git"_s, home.words(u"config core.hooksPath xx/hooks"_s)));
        QCOMPARE(home.probe(u"--write ~/p"_s, trials).verdicts(), u"allowed refused"_s);
    }
};

GLOVEBOX_TEST(GitFolderTest);
#include "git_folder_test.moc"
