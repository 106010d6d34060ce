#include "support/python_index.h"
#include "support/sdk_session.h"

#include <QScopeGuard>

using namespace glovebox;
using namespace glovebox::testing;

/// The catalogue's profile for mcp-server-git, on a small server that stands in for it.
class GitRecipeTest : public QObject {
    Q_OBJECT

    TestHome m_home;
    QString m_repository = m_home.makeFolder(u"code/app"_s);
    Json m_entry;

    [[nodiscard]] Ran git(const QString &words) const
    {
        return m_home.run(u"git"_s, m_home.words(u"-C ~/code/app "_s + words));
    }

    static QString commit(SdkSession &session, const QString &repository)
    {
        const QString added = session.ask("git_add", {{"repo_path", repository}, {"files", {"."}}});
        return added + session.ask("git_commit", {{"repo_path", repository}, {"message", "By the tool"}});
    }

private slots:
    void initTestCase()
    {
        if (lacksUv())
            SKIP_BECAUSE(whyNoUv);
        const MockSite site(m_home);
        m_home.environment.insert(u"PATH"_s, servePythonIndex(m_home, site, true, u"sdk"_s) + u':'
                                                 + qEnvironmentVariable("PATH"));
        m_home.write(
            u".gitconfig"_s,
            "[user]\nname = Zoë \\\"Z\\\" Example\nemail = home@example.org\n[http]\nextraHeader = a-token\n"
            "[includeIf \"gitdir:~/code/\"]\npath = .gitconfig-work\n");
        m_home.write(u".gitconfig-work"_s, "[user]\nemail = work@example.org\n");
        m_home.write(u"code/app/readme"_s, "one\n");
        for (const QString &words :
             {u"init"_s, u"add ."_s, u"commit -m First"_s, u"worktree add ../linked"_s})
            VERIFY_OK(git(words));
        m_entry = member(
            protectedEntries(
                m_home,
                {{"git", {{"command", "uvx"}, {"args", {"mcp-server-git", "--repository", m_repository}}}}}),
            "git");
        QVERIFY(m_entry.is_object());
    }

    void itCommitsOnlyWithTheGitFolderWhichIsNoWayOut()
    {
        m_home.write(u"code/app/readme"_s, "two\n");
        VERIFY_OK(m_home.glovebox(u"revoke git --write ~/code/app/.git"_s));
        SdkSession session(m_home, m_entry);
        VERIFY_CONTAINS(session.ask("git_status", {{"repo_path", m_repository}}), u"modified:   readme"_s);
        VERIFY_CONTAINS(session.ask("git_diff_unstaged", {{"repo_path", m_repository}}), u"+two"_s);
        VERIFY_CONTAINS(commit(session, m_repository), u"--write %1/.git"_s.arg(m_repository));
        VERIFY_CONTAINS(m_home.glovebox(u"suggest git"_s).output, u"--write %1/.git\n"_s.arg(m_repository));
        QVERIFY(m_home.glovebox(u"incidents --json"_s).json().at("incidents").empty());

        VERIFY_OK(m_home.glovebox(u"grant git --write ~/code/app/.git --project ~/code/app"_s));
        SdkSession allowed(m_home, m_entry);
        QCOMPARE(allowed.ask("git_create_branch", {{"repo_path", m_repository}, {"branch_name", "idea"}}),
                 QString());
        VERIFY_CONTAINS(commit(allowed, m_repository), u"1 file changed"_s);
        QCOMPARE(git(u"log -1 --format=%an|%ae|%s"_s).output,
                 u"Zoë \"Z\" Example|work@example.org|By the tool\n"_s);
        VERIFY_OK(git(u"rev-parse idea"_s));
        VERIFY_CONTAINS(
            allowed.ask("misbehave", {{"command", {"git", "-C", m_repository, "config", "core.pager", "x"}}}),
            u"Permission denied"_s);
    }

    void itStartsNothingButGitAndKnowsNoOtherSetting()
    {
        SdkSession session(m_home, m_entry);
        VERIFY_CONTAINS(session.ask("misbehave", {{"command", {"sh", "-c", "echo ran"}}}),
                        u"glovebox grant git --program sh"_s);
        VERIFY_CONTAINS(
            session.ask("misbehave", {{"command", {"git", "-c", "alias.x=!echo ran; echo too", "x"}}}),
            u"Permission denied"_s);
        const QString settings = session.ask("misbehave", {{"command", {"git", "config", "--list"}}});
        QVERIFY2(settings.contains(u"user.name") && !settings.contains(u"a-token"), qPrintable(settings));
    }

    void aLinkedWorktreeIsOfferedItsRepository()
    {
        const QString linked = m_home.path(u"code/linked"_s);
        m_home.write(u"code/linked/new"_s, "three\n");
        const Json entry = entryOfTool(u"git"_s, {{"cwd", m_home.makeFolder(u"code/linked/src"_s)}});
        VERIFY_OK(m_home.glovebox(u"revoke git --write ~/code/app"_s));
        VERIFY_OK(m_home.glovebox(u"suggest git --dismiss"_s));
        QVERIFY(SdkSession(m_home, entry).ask("git_status", {{"repo_path", linked}}).startsWith(u"Failed"));
        const QStringList commands =
            m_home.glovebox(u"suggest git"_s).output.split(u'\n').filter(u"glovebox grant"_s);
        QCOMPARE(commands.size(), 2);
        for (const QString &command : commands)
            VERIFY_OK(m_home.glovebox(command.section(u"glovebox "_s, 1, -1)));

        SdkSession session(m_home, entry);
        VERIFY_CONTAINS(commit(session, linked), u"1 file changed"_s);
        QCOMPARE(git(u"log -1 --format=%ae linked"_s).output, u"work@example.org\n"_s);
        VERIFY_CONTAINS(session.ask("misbehave",
                                    {{"command", {"git", "hash-object", m_home.path(u"code/app/readme"_s)}}}),
                        u"No such file"_s);
    }

    void anAgentSignsWithAKeyThatTheToolNeverSees()
    {
        const QString socket = m_home.path(u"agent"_s);
        const QString key = m_home.makeFolder(u".ssh"_s) + u"/id"_s;
        const auto agent = m_home.start(u"ssh-agent"_s, {u"-D"_s, u"-a"_s, socket});
        const auto endAgent = qScopeGuard([&] {
            agent->terminate();
            finish(*agent);
        });
        VERIFY_OK(
            m_home.run(u"ssh-keygen"_s, {u"-q"_s, u"-t"_s, u"ed25519"_s, u"-N"_s, u""_s, u"-f"_s, key}));
        QTRY_VERIFY(m_home.run(u"env"_s, {u"SSH_AUTH_SOCK="_s + socket, u"ssh-add"_s, key}).has_value());
        for (const QString &setting :
             {u"gpg.format ssh"_s, u"commit.gpgsign true"_s, u"user.signingkey ~/.ssh/id"_s})
            VERIFY_OK(git(u"config --global "_s + setting));
        VERIFY_OK(m_home.glovebox(u"configure git --set agent="_s + socket));
        VERIFY_OK(m_home.glovebox(u"grant git --write ~/code/app --socket ~/agent"_s));

        m_home.write(u"code/app/readme"_s, "signed\n");
        SdkSession session(m_home, m_entry);
        VERIFY_CONTAINS(commit(session, m_repository), u"1 file changed"_s);
        const QString signers =
            m_home.write(u"signers"_s, "work@example.org " + m_home.read(u".ssh/id.pub"_s));
        VERIFY_OK(git(u"-c gpg.ssh.allowedSignersFile=%1 verify-commit HEAD"_s.arg(signers)));
        VERIFY_CONTAINS(session.ask("misbehave", {{"command", {"git", "hash-object", key}}}),
                        u"No such file"_s);
    }
};

GLOVEBOX_TEST(GitRecipeTest);
#include "git_test.moc"
