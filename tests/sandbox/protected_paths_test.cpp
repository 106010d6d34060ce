#include "support/test_home.h"

using namespace glovebox;
using namespace glovebox::testing;

class ProtectedPathsTest : public QObject {
    Q_OBJECT

private slots:
    void credentialsAreHiddenUnlessNamed()
    {
        const TestHome home;
        QString trials;
        for (const QString &file :
             {u"a"_s, u".ssh/key"_s, u".config/chromium/Cookies"_s, u".netrc"_s, u"dotfiles/aws/key"_s})
            trials += u" read "_s + home.write(file, "secret");
        home.link(u".aws"_s, u"dotfiles/aws"_s);

        const Ran covered = home.probe(u"--read ~"_s, trials);
        QCOMPARE(covered.output.count(u"secret"_s), 1);
        const Ran named = home.probe(
            u"--read ~ --read ~/.ssh/key --read ~/.config/chromium --read ~/.netrc --read ~/.aws"_s, trials);
        QCOMPARE(named.output.count(u"secret"_s), 5);
    }

    void ownStateIsAlwaysHidden()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        const QString trials = u"exists ~/.local/share read ~/.local/share/glovebox/tools/toy/tool.json "
                               "write ~/.local/share/glovebox/x rename ~/.local/share ~/.local/moved"_s;
        QCOMPARE(home.probe(u"--read ~/.local"_s, trials).verdicts(), u"allowed refused refused refused"_s);
        QCOMPARE(home.probeUnconfined(trials).status, 0);
    }

    void whatRunsLaterIsReadOnlyUnlessNamed()
    {
        const TestHome home;
        home.write(u"p/.git/hooks/h"_s, "hook");
        home.makeFolder(u"p/.vscode"_s);
        const QString trials =
            u"write ~/p/a read ~/p/.git/hooks/h write ~/p/.git/hooks/h write ~/p/.vscode/tasks.json "
            "rename ~/p/.git ~/p/old"_s;
        QCOMPARE(home.probe(u"--write ~/p"_s, trials).verdicts(),
                 u"allowed allowed refused refused refused"_s);
        QCOMPARE(home.probe(u"--write ~/p --write ~/p/.git/hooks"_s, trials).verdicts(),
                 u"allowed allowed allowed refused refused"_s);
    }

    void foldersOnPathAreReadOnlyAndPinned()
    {
        TestHome home;
        const QString trials =
            u"write ~/p/tools/bin/ls rename ~/p/tools ~/p/aside rename ~/p/aside ~/p/tools"_s;
        const QString folder = home.makeFolder(u"p/tools/bin"_s);
        QCOMPARE(home.probe(u"--write ~/p"_s, trials).verdicts(), u"allowed allowed allowed"_s);

        // Only the shell that installs has it on PATH. A client's is shorter.
        const QString usual = home.environment.value(u"PATH"_s);
        home.environment.insert(u"PATH"_s, folder + u':' + usual);
        VERIFY_OK(home.installToy(u"toy"_s));
        home.environment.insert(u"PATH"_s, usual);
        QCOMPARE(home.probe(u"--write ~/p"_s, trials + u" write ~/p/tools/a"_s).verdicts(),
                 u"refused refused refused allowed"_s);
    }

    void aToolCannotShedACoverByLockingItsFolder()
    {
        const TestHome home;
        home.makeFolder(u"p/.git"_s);
        VERIFY_OK(home.glovebox(u"exec --write ~/p -- chmod 0 ~/p"_s));
        QCOMPARE(home.probe(u"--write ~/p"_s, u"chmod ~/p write ~/p/.git/hook"_s).verdicts(),
                 u"allowed refused"_s);
    }

    void aPlantedLinkHidesNothingElse()
    {
        const TestHome home;
        home.link(u"p/.aws"_s, home.path(u"docs"_s));
        QCOMPARE(home.probe(u"--write ~/p --read ~"_s, u"read "_s + home.write(u"docs/a"_s, "x")).verdicts(),
                 u"allowed"_s);
    }

    void noSetUserIdFileIsLeftOnTheHost()
    {
        const TestHome home;
        const QString trials = u"chmod %1 set-user-id %1"_s.arg(home.write(u"p/a"_s, "x"));
        QCOMPARE(home.probe(u"--write ~/p"_s, trials).verdicts(), u"allowed refused"_s);
        QCOMPARE(home.probeUnconfined(trials).verdicts(), u"allowed allowed"_s);
    }

    void someGrantsAreRefused()
    {
        TestHome home;
        home.makeFolder(u".config"_s);
        home.link(u"innocent"_s, u"/proc"_s);
        home.environment.insert(u"XDG_RUNTIME_DIR"_s, home.makeFolder(u"../session"_s));
        VERIFY_OK(home.installToy(u"toy"_s));
        const QStringList before = home.snapshot(u".local"_s);
        for (const char *grant : {"--write ~", "--write ~/.config", "--write ~/..", "--write ~/.local/share",
                                  "--read /", "--read /tmp", "--read /run", "--read /proc/1", "--read /dev",
                                  "--read /sys", "--read ~/innocent", "--read ~/../session",
                                  "--read ~/.local/share/glovebox/tools", "--write /usr/bin"}) {
            const Ran ran = home.glovebox(u"grant toy "_s + QString::fromUtf8(grant));
            QVERIFY2(ran.status == 1 && ran.errors.contains(u"cannot be granted"), grant);
        }
        QCOMPARE(home.snapshot(u".local"_s), before);
    }

    void yesLeavesProtectedPathsOut()
    {
        const TestHome home;
        for (const QString &folder : {u"notes"_s, u".ssh"_s, u"p/.git/hooks"_s})
            home.makeFolder(folder);
        home.link(u"harmless"_s, u".ssh"_s);
        const Ran ran = home.installToy(
            u"toy"_s, {},
            requesting({{"read", {"${HOME}/notes", "${HOME}/.ssh", "${HOME}/harmless"}},
                        {"write",
                         {"${HOME}/p/.git/hooks", home.write(u"p/.mcp.json"_s, ""), "${HOME}",
                          home.write(u".bashrc"_s, ""), home.makeFolder(u".config/Editor"_s)}}}));
        VERIFY_CONTAINS(ran.output, u"glovebox grant toy --read "_s + home.path(u".ssh"_s));
        const Json granted = home.glovebox(u"info toy --json"_s).json().at("granted").at("grants");
        QCOMPARE(granted.size(), 1);
        QCOMPARE(textAt(granted.at(0), "value"), home.path(u"notes"_s));
    }

    void aProtectedNameIsGrantedWithAWarning()
    {
        const TestHome home;
        home.write(u"p/.env"_s, "");
        home.makeFolder(u"p/.husky"_s);
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_CONTAINS(home.glovebox(u"grant toy --read ~/p/.env"_s).errors, u"holds keys"_s);
        VERIFY_CONTAINS(home.glovebox(u"grant toy --write ~/p/.husky"_s).errors,
                        u"run outside the sandbox"_s);
    }

    void aWorktreesGitFolderIsOnlyOffered()
    {
        const TestHome home;
        home.makeFolder(u"repo"_s);
        for (const char *step :
             {"init", "-c user.name=Test -c user.email=test@example.com commit --allow-empty -m first",
              "worktree add ../tree"})
            VERIFY_OK(home.run(u"git"_s, home.words(u"-C ~/repo "_s + QString::fromUtf8(step))));
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_CONTAINS(home.glovebox(u"grant toy --write ~/tree"_s).errors,
                        u"glovebox grant toy --read "_s + home.path(u"repo/.git"_s));
        QCOMPARE(home.probe(u"--write ~/tree"_s, u"read ~/repo/.git/HEAD write ~/tree/.git"_s).verdicts(),
                 u"refused refused"_s);

        home.write(u"forged/.git"_s, "gitdir: " + home.path(u"repo/.git"_s).toUtf8());
        QVERIFY(!home.glovebox(u"grant toy --write ~/forged"_s).errors.contains(u"worktree"));
    }
};

GLOVEBOX_TEST(ProtectedPathsTest);
#include "protected_paths_test.moc"
