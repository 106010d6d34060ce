#include "driver.h"
#include "support/reaching_server.h"
#include "support/remote_site.h"

#include <QPushButton>

using namespace glovebox;
using namespace glovebox::testing;

/// Log-ins from a tool's page, from a prompt, and within Protect.
class LoginWindowTest : public QObject {
    Q_OBJECT

    static void useBrowserOf(const TestHome &home)
    {
        qputenv("BROWSER", home.environment.value(u"BROWSER"_s).toUtf8());
    }

private slots:
    void aToolsPageSaysWhatIsGuardedAndLogsInAndOut()
    {
        SKIP_WITHOUT_AUTHORIZATION_SERVER();
        TestHome home;
        const RemoteSite site(home);
        useBrowserOf(home);
        VERIFY_OK(site.install(u"/secure"_s));
        WindowDriver user(home);
        QVERIFY(user.shows(u"Glovebox cannot confine it"_s));
        QVERIFY(user.click(u"logIn"_s));
        QTRY_COMPARE_WITH_TIMEOUT(user.find<QPushButton>(u"logIn"_s)->text(), u"Log O&ut"_s, 30'000);
        VERIFY_OK(home.call(u"scripted"_s, u"do"_s, {{"how", "it"}}));
        QVERIFY(user.click(u"logIn"_s));
        QTRY_COMPARE_WITH_TIMEOUT(user.find<QPushButton>(u"logIn"_s)->text(), u"Log &In…"_s, 30'000);
    }

    void aClientsRunRaisesAPrompt()
    {
        SKIP_WITHOUT_AUTHORIZATION_SERVER();
        TestHome home;
        RemoteSite site(home);
        useBrowserOf(home);
        VERIFY_OK(site.install(u"/secure"_s));
        WindowDriver user(home);
        ClientSession client(home);
        QVERIFY(user.shows(u"until you log in to"_s));
        QVERIFY(user.click(u"once"_s));
        QTRY_VERIFY_WITH_TIMEOUT(site.heard().contains(u"issued"), 30'000);
        QTRY_COMPARE(answerTo(client, "it"), u"it"_s);
    }

    void protectLogsInBeforeItEditsTheEntry()
    {
        SKIP_WITHOUT_AUTHORIZATION_SERVER();
        TestHome home;
        const RemoteSite site(home);
        useBrowserOf(home);
        const QString file = u".cursor/mcp.json"_s;
        home.write(file, clientFileWith({{"work", {{"url", site.url(u"/secure"_s)}}}}));
        WindowDriver user(home);
        QVERIFY(user.click(u"clientsPage"_s));
        QVERIFY(user.click(u"protectAll"_s));
        QVERIFY(user.click(u"confirmProtect"_s));
        QVERIFY(user.shows(u"Restart the client"_s));
        QVERIFY(firstEntryIn(home, file).contains("command"));
        VERIFY_OK(home.call(u"work"_s, u"do"_s, {{"how", "it"}}));
    }

    void aLocalToolsPageOpensOnlyAfterAYes()
    {
        const TestHome home;
        const QString opened = home.path(u"opened"_s);
        qputenv("BROWSER",
                writeProgram(home, u"browser"_s, "#!/bin/sh\necho \"$1\" >" + opened.toUtf8()).toUtf8());
        home.write(
            u"code/server.js"_s,
            serverThat(
                "1",
                "require('node:child_process').spawn('/usr/bin/xdg-open', ['https://accounts.test/in'])"));
        VERIFY_OK(home.glovebox(u"install ~/code --link --yes --name scripted -- node server.js"_s));
        VERIFY_OK(home.glovebox(u"grant scripted --subprocess"_s));
        WindowDriver user(home);
        const ClientSession client(home);
        QVERIFY(user.shows(u"wants to open a page of"_s));
        QVERIFY(!QFile::exists(opened));
        QVERIFY(user.click(u"once"_s));
        QTRY_COMPARE(home.read(u"opened"_s), "https://accounts.test/in\n");
    }
};

GLOVEBOX_TEST(LoginWindowTest);
#include "login_test.moc"
