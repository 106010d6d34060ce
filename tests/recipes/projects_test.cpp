#include "support/node_service.h"
#include "support/sdk_session.h"

using namespace glovebox;
using namespace glovebox::testing;

/// One filesystem server in two projects, with no window. window/recipes has the prompt.
class ProjectsRecipeTest : public QObject {
    Q_OBJECT

    TestHome m_home;
    QString m_alpha = m_home.write(u"code/alpha/note"_s, "first");
    QString m_beta = m_home.write(u"code/beta gamma/note"_s, "second");

    static QString read(SdkSession &session, const QString &path)
    {
        return session.ask("read_text_file", {{"path", path}});
    }

private slots:
    void initTestCase()
    {
        const auto registry = startNpmRegistry(m_home);
        VERIFY_OK(m_home.glovebox(u"install --yes npm:@modelcontextprotocol/server-filesystem"_s));
    }

    void aNewProjectWaitsForReviewAndThenWorksInTheSameSession()
    {
        const QString alpha = m_home.path(u"code/alpha"_s);
        SdkSession session(m_home, entryOfTool(u"files"_s, {{"cwd", alpha}}));
        VERIFY_CONTAINS(read(session, m_alpha), u"glovebox grant files --project "_s + alpha);
        const QString command = u"grant files --project %1 --write %1"_s.arg(alpha);
        QCOMPARE(m_home.glovebox(u"suggest files"_s).output.trimmed().section(u'\n', 1),
                 u"  glovebox "_s + command);

        VERIFY_OK(m_home.glovebox(command));
        QTRY_COMPARE_WITH_TIMEOUT(read(session, m_alpha), u"first"_s, timeoutMillis);
        QVERIFY(m_home.glovebox(u"suggest files --json"_s).json().at("suggestions").empty());
    }

    void aServerThatExitsForWantOfItsFolderIsExplained()
    {
        const QString folder = m_home.makeFolder(u"code/named"_s);
        const Json entry{{"command", gloveboxProgram()},
                         {"args", m_home.words(u"run files --start on-demand -- ~/code/named"_s)}};
        VERIFY_CONTAINS(SdkSession(m_home, entry).ask("list_allowed_directories"),
                        u"has not granted this tool the project "_s + folder);
        QCOMPARE(m_home.glovebox(u"suggest files --json"_s).json().at("suggestions").size(), 1U);
    }

    void eachRunSeesOnlyItsOwnProjectAndFollowsTheRoots()
    {
        const QString beta = m_home.path(u"code/beta gamma"_s);
        VERIFY_OK(m_home.glovebox(u"grant files --project"_s, {beta, u"--write"_s, beta}));
        SdkSession inAlpha(m_home,
                           entryOfTool(u"files"_s, {{"roots", QStringList{m_home.path(u"code/alpha"_s)}}}));
        SdkSession inBeta(m_home, entryOfTool(u"files"_s, {{"roots", QStringList{beta}}}));
        QCOMPARE(read(inAlpha, m_alpha), u"first"_s);
        QCOMPARE(read(inBeta, m_beta), u"second"_s);
        QVERIFY(read(inAlpha, m_beta).startsWith(u"Failed"));
        QVERIFY(read(inBeta, m_alpha).startsWith(u"Failed"));

        inAlpha.setRoots({beta});
        QCOMPARE(read(inAlpha, m_beta), u"second"_s);
        QVERIFY(read(inAlpha, m_alpha).startsWith(u"Failed"));
    }

    // The server above keeps to its roots by itself. This one tries whatever it is told.
    void itIsTheSandboxThatKeepsThemApart()
    {
        VERIFY_OK(m_home.installToy(u"toy"_s));
        for (const QString &project : {m_home.path(u"code/alpha"_s), m_home.path(u"code/beta gamma"_s)})
            VERIFY_OK(m_home.glovebox(u"grant toy --project"_s, {project, u"--read"_s, project}));
        SdkSession session(m_home,
                           entryOfTool(u"toy"_s, {{"roots", QStringList{m_home.path(u"code/alpha"_s)}}}));
        QCOMPARE(session.ask("read", {{"path", m_alpha}}), u"first"_s);
        VERIFY_CONTAINS(session.ask("read", {{"path", m_beta}}), u"ENOENT"_s);
        session.setRoots({m_home.path(u"code"_s)});
        VERIFY_CONTAINS(session.ask("read", {{"path", m_alpha}}), u"ENOENT"_s);
    }
};

GLOVEBOX_TEST(ProjectsRecipeTest);
#include "projects_test.moc"
