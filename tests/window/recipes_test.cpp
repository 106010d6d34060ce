#include "driver.h"
#include "support/client_files.h"
#include "support/mock_hosts.h"
#include "support/sdk_session.h"

#include <QCheckBox>
#include <QPlainTextEdit>

using namespace glovebox;
using namespace glovebox::testing;

/// The parts of docs/catalogue.md that happen in the window.
class RecipesWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aProjectRaisesOnePromptAndIsEditedOnThePage()
    {
        const TestHome home;
        const auto registry = startNpmRegistry(home);
        VERIFY_OK(home.glovebox(u"install --yes npm:@modelcontextprotocol/server-filesystem"_s));
        const QString alpha = home.makeFolder(u"alpha"_s);
        const QString beta = home.makeFolder(u"beta"_s);
        const Json writing{{"path", home.path(u"alpha/note"_s)}, {"content", "first"}};
        const Json inAlpha = entryOfTool(u"files"_s, {{"roots", QStringList{alpha}}});
        WindowDriver user(home);
        SdkSession first(home, inAlpha);
        first.call("write_file", writing);
        QVERIFY(user.shows(u"Editor wants to use “files” in the project"_s) && user.click(u"always"_s));
        VERIFY_CONTAINS(first.result(), u"Successfully wrote"_s);
        VERIFY_CONTAINS(SdkSession(home, inAlpha).ask("write_file", writing), u"Successfully wrote"_s);

        // By its working folder, and for reading only.
        SdkSession second(home, entryOfTool(u"files"_s, {{"cwd", beta}}));
        second.call("read_text_file", {{"path", home.write(u"beta/note"_s, "second")}});
        QVERIFY(user.click(u"readOnly"_s) && user.click(u"this-run"_s));
        QCOMPARE(second.result(), u"second"_s);
        VERIFY_CONTAINS(second.ask("write_file", {{"path", home.path(u"beta/new"_s)}, {"content", ""}}),
                        u"EROFS"_s);
        QVERIFY(second.ask("read_text_file", writing).startsWith(u"Failed"));
        QCOMPARE(home.events(u"files"_s, u"answer"_s).size(), 2);

        const auto projects = [&] {
            return home.glovebox(u"info files --json"_s).json().at("projects").size();
        };
        QCOMPARE(projects(), 1U);
        QVERIFY(user.shows(u"In ~/alpha"_s) && user.click(u"--project %1 --write %1"_s.arg(alpha)));
        QTRY_COMPARE(projects(), 0U);
        QVERIFY(user.click(u"undo"_s));
        QTRY_COMPARE(projects(), 1U);
    }

    void aRefusedFolderIsAskedForAndTheNextCallWorks()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        const Json note{{"path", home.write(u"Notes/a"_s, "text")}};
        const Json key{{"path", home.write(u"Notes/.env"_s, "key")}};
        WindowDriver user(home);
        SdkSession session(home, entryOfTool(u"toy"_s));
        QVERIFY(session.ask("read", note).startsWith(u"Failed"));
        QVERIFY(user.shows(u"Read ~/Notes"_s) && user.click(u"this-run"_s));
        QTRY_VERIFY(!home.events(u"toy"_s, u"answer"_s).isEmpty());
        QCOMPARE(session.ask("read", note), u"text"_s);
        VERIFY_CONTAINS(session.ask("read", key), u"an empty file"_s);
        QTRY_VERIFY(!user.find(u"prompt"_s, 0));
        QVERIFY(home.glovebox(u"info toy --json"_s).json().at("granted").at("grants").empty());

        const Json writing{{"path", home.path(u"Notes/b"_s)}, {"text", "new"}};
        QVERIFY(session.ask("write", writing).startsWith(u"Failed"));
        QVERIFY(user.shows(u"Read and change ~/Notes"_s) && user.click(u"always"_s));
        QTRY_COMPARE(home.glovebox(u"info toy --json"_s).json().at("granted").at("grants").size(), 1U);
        QCOMPARE(session.ask("write", writing), u"done"_s);
    }

    void aChangeIsShownAndUndoneOnThePage()
    {
        const TestHome home;
        const QString file = home.write(u"Notes/a"_s, "rain\n");
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"grant toy --write ~/Notes"_s));
        WindowDriver user(home);
        user.openTab(u"Changes"_s);
        QVERIFY(user.shows(u"No changes to files are recorded."_s));
        VERIFY_OK(home.call(u"toy"_s, u"write"_s, {{"path", file}, {"text", "sun\n"}}));
        const QString id = textAt(home.glovebox(u"changes --json"_s).json().at("changes").at(0), "id");
        QVERIFY(user.shows(u"Changed ~/Notes/a"_s) && user.click(u"diff-"_s + id) && user.find(u"diff"_s));
        VERIFY_CONTAINS(user.find<QPlainTextEdit>(u"diff"_s)->toPlainText(), u"+ sun"_s);
        QVERIFY(user.click(u"undoCall-"_s + id) && user.click(u"confirmUndo"_s) && user.shows(u"Undone"_s));
        QCOMPARE(home.read(u"Notes/a"_s), "rain\n");
    }

    void gitsHooksAreNotTickedAndNeverIsRemembered()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s, {}, requesting({{"project", {{"write", {".", ".git/hooks"}}}}})));
        const QString git = home.makeFolder(u"app/.git/hooks"_s);
        const Json entry = entryOfTool(u"toy"_s, {{"cwd", home.makeFolder(u"app/src"_s)}});
        WindowDriver user(home);
        SdkSession session(home, entry);
        session.call("read", {{"path", home.write(u"app/note"_s, "text")}});
        const auto *offer =
            user.find<QCheckBox>(u"offer --project %1 --write %2"_s.arg(home.path(u"app"_s), git));
        QVERIFY(offer && !offer->isChecked() && user.shows(u"can later run outside the sandbox"_s));
        QVERIFY(user.click(u"never"_s));
        VERIFY_CONTAINS(session.result(), u"ENOENT"_s);
        QCOMPARE(SdkSession(home, entry).ask("echo", {{"text", "unasked"}}), u"unasked"_s);
    }

    void aFolderThatTheClientFillsInIsAskedForBeforeTheStart()
    {
        const TestHome home;
        const auto registry = startNpmRegistry(home);
        const Json server{{"command", "npx"},
                          {"args", {"@modelcontextprotocol/server-filesystem", "${workspaceFolder}"}}};
        Json entry = member(protectedEntries(home, {{"files", server}}), "files");
        QVERIFY(entry.is_object());
        entry["args"].back() = home.makeFolder(u"app"_s);
        WindowDriver user(home);
        SdkSession session(home, entry);
        QVERIFY(user.click(u"always"_s));
        QCOMPARE(session.ask("read_text_file", {{"path", home.write(u"app/note"_s, "text")}}), u"text"_s);
    }

    void aPageWithThirtyHostsRaisesOnePrompt()
    {
        if (!QFile::exists(u"/usr/lib/chromium/chromium"_s))
            SKIP_BECAUSE("This needs Debian's package “chromium”.");
        const TestHome home;
        if (nodeMajorVersion(home) < 20)
            SKIP_BECAUSE("Playwright needs Node 20 or later.");
        MockHosts hosts(home);
        const auto registry = startNpmRegistry(home);
        VERIFY_OK(home.glovebox(u"install --yes npm:@playwright/mcp"_s));
        VERIFY_OK(home.glovebox(u"grant browser --net localhost:80"_s));
        WindowDriver user(home);
        SdkSession session(home, onPrivateNetwork(entryOfTool(u"browser"_s), hosts.forwards()));
        session.call("browser_navigate", {{"url", "http://localhost/page?hosts=30"}});
        QVERIFY(user.shows(u"These hosts (30)"_s));
        QCOMPARE(WindowDriver::text().count(u"wants to connect to"_s), 1);
        const auto *list = user.find<QListWidget>(u"hosts"_s);
        for (QListWidgetItem *item : list->findItems({}, Qt::MatchContains)) {
            QTRY_VERIFY(list->viewport()->rect().contains(list->visualItemRect(item)));
            item->setCheckState(item->text() == u"public-7.a.test:80" ? Qt::Unchecked : Qt::Checked);
        }
        QVERIFY(user.click(u"this-run"_s));
        VERIFY_CONTAINS(session.result(), u"Page Title"_s);
        QTRY_COMPARE(hosts.heard().count(u"request public-"_s), 29);
        QVERIFY(!hosts.heard().contains(u"public-7.") && !user.find(u"prompt"_s, 0));
    }

    void theClientsPageOffersANativeServerForAContainer()
    {
        const TestHome home;
        const auto registry = startNpmRegistry(home);
        const QString note = home.write(u"Notes/today"_s, "rain");
        const QString mount = u"type=bind,src=%1,dst=/projects/notes,ro"_s.arg(home.path(u"Notes"_s));
        const QString file = u".cursor/mcp.json"_s;
        home.write(file, clientFileWith(
                             {{"files",
                               {{"command", "docker"},
                                {"args", {"run", "-i", "--mount", mount, "mcp/filesystem", "/projects"}}}}}));
        WindowDriver user(home);
        QVERIFY(user.click(u"clientsPage"_s) && user.click(u"replace-cursor-files"_s));
        QVERIFY(user.shows(u"It takes the place of the whole entry"_s) && user.click(u"confirmProtect"_s));
        QVERIFY(user.shows(u"Runs the tool “files”"_s));
        SdkSession session(home, Json::parse(home.read(file).toStdString()).at("mcpServers").at("files"));
        QCOMPARE(session.ask("read_text_file", {{"path", note}}), u"rain"_s);
        VERIFY_CONTAINS(session.ask("write_file", {{"path", note}, {"content", ""}}), u"EROFS"_s);
    }
};

GLOVEBOX_TEST(RecipesWindowTest);
#include "recipes_test.moc"
