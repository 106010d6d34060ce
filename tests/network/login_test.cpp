#include "secrets/login_record.h"
#include "support/reaching_server.h"
#include "support/remote_site.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QTcpServer>

using namespace glovebox;
using namespace glovebox::testing;

/// OAuth against oidc-provider, for remote servers and for local tools.
class LoginTest : public QObject {
    Q_OBJECT

    static void waitForExpiry(const TestHome &home)
    {
        QTRY_VERIFY(LoginRecord::load(home.locations(), u"scripted"_s).hasExpired());
    }

    static int freePort()
    {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        return server.serverPort();
    }

    /// Its function tells the code that it got. `show` is JavaScript that has the page at `address` shown.
    static void installToolThatLogsIn(const TestHome &home, int port, const QByteArray &show)
    {
        const QByteArray callback = "http://localhost:" + QByteArray::number(port) + "/back";
        home.write(
            u"code/server.js"_s,
            serverThat("globalThis.code",
                       "const address = 'https://accounts.test/auth?redirect_uri=' + encodeURIComponent('"
                           + callback
                           + "');"
                             "require('node:http').createServer((request, response) => { globalThis.code = "
                             "request.url; response.end('in'); })"
                             ".listen("
                           + QByteArray::number(port) + ", '127.0.0.1', () => {" + show + "})"));
        VERIFY_OK(home.glovebox(u"install ~/code --link --yes --name scripted -- node server.js"_s));
    }

private slots:
    void aRunTellsItsClientAtOnceAndGoesOnAfterTheLogIn()
    {
        SKIP_WITHOUT_AUTHORIZATION_SERVER();
        TestHome home;
        RemoteSite site(home);
        VERIFY_OK(site.install(u"/secure"_s));
        VERIFY_CONTAINS(home.glovebox(u"inspect scripted"_s).errors, u"glovebox login scripted"_s);
        ClientSession client(home);
        VERIFY_CONTAINS(textAt(client.initializeReply.at("result"), "instructions"),
                        u"glovebox login scripted"_s);
        QCOMPARE(client.functions(), QString());
        VERIFY_CONTAINS(answerTo(client, "early"), u"glovebox login scripted"_s);

        VERIFY_OK(home.glovebox(u"login scripted"_s));
        QCOMPARE(textAt(client.readMessage(), "method"), u"notifications/tools/list_changed"_s);
        QCOMPARE(client.functions(), u"do"_s);
        QCOMPARE(answerTo(client, "token"), u"Bearer [secret]"_s);
        QVERIFY(home.events(u"scripted"_s, u"withheld"_s).isEmpty());
        QTRY_VERIFY(site.heard().contains(u"call token"));
        const QString token = site.heard().section(u"Bearer "_s, 1).section(u' ', 0, 0);
        QVERIFY(token.size() > 20 && !home.snapshot({}).join(u' ').contains(token));

        VERIFY_CONTAINS(home.glovebox(u"logout scripted"_s).output, u"is logged out"_s);
        QTRY_VERIFY(site.heard().contains(u"revoked"));
        VERIFY_CONTAINS(answerTo(client, "late"), u"glovebox login scripted"_s);
    }

    void tenRunsRefreshOnceAndTheRotatedTokenIsKept()
    {
        SKIP_WITHOUT_AUTHORIZATION_SERVER();
        TestHome home;
        RemoteSite site(home, 5);
        VERIFY_OK(site.install(u"/secure"_s));
        VERIFY_OK(home.glovebox(u"login scripted"_s));
        std::array<std::unique_ptr<ClientSession>, 10> clients;
        for (auto &client : clients)
            client = std::make_unique<ClientSession>(home);
        for (int round = 0; round < 2; ++round) {
            waitForExpiry(home);
            const qsizetype before = site.heard().count(u"issued refresh_token");
            for (const auto &client : clients)
                client->call(7 + round, u"do"_s, {{"how", "fresh"}});
            for (const auto &client : clients)
                client->process().waitForBytesWritten();
            for (const auto &client : clients)
                VERIFY_CONTAINS(QString::fromUtf8(client->readLine()), u"fresh"_s);
            QTRY_COMPARE(site.heard().count(u"call fresh"), std::ssize(clients) * (round + 1));
            QCOMPARE(site.heard().count(u"issued refresh_token"), before + 1);
        }
    }

    void aCallThatNeedsMoreScopeWaitsForAnotherLogIn()
    {
        SKIP_WITHOUT_AUTHORIZATION_SERVER();
        TestHome home;
        const RemoteSite site(home);
        VERIFY_OK(site.install(u"/secure"_s));
        VERIFY_OK(home.glovebox(u"login scripted"_s));
        ClientSession client(home);
        VERIFY_CONTAINS(answerTo(client, "write"), u"glovebox login scripted"_s);
        QCOMPARE(answerTo(client, "read"), u"read"_s);
        VERIFY_OK(home.glovebox(u"login scripted"_s));
        QCOMPARE(answerTo(client, "write"), u"write"_s);
        VERIFY_CONTAINS(LoginRecord::load(home.locations(), u"scripted"_s).scope, u"read"_s);
    }

    void aScopeThatIsNotGivenLeavesTheLogInRenewable()
    {
        SKIP_WITHOUT_AUTHORIZATION_SERVER();
        TestHome home;
        const RemoteSite site(home, 3);
        VERIFY_OK(site.install(u"/secure"_s));
        VERIFY_OK(home.glovebox(u"login scripted"_s));
        ClientSession client(home);
        VERIFY_CONTAINS(answerTo(client, "write"), u"glovebox login scripted"_s);
        waitForExpiry(home);
        QCOMPARE(answerTo(client, "read"), u"read"_s);
    }

    void withoutABrowserTheLastAddressIsPasted()
    {
        SKIP_WITHOUT_AUTHORIZATION_SERVER();
        TestHome home;
        const RemoteSite site(home);
        VERIFY_OK(site.install(u"/secure"_s));
        const QString script =
            u"mkfifo typed; \"$0\" login scripted --no-browser 2>&1 <>typed | while read -r line; do "
            u"case $line in http*) $BROWSER --stop-at /callback \"$line\" >typed;; *) echo \"$line\";; esac; done"_s;
        VERIFY_CONTAINS(home.run(u"sh"_s, {u"-c"_s, script, gloveboxProgram()}).output, u"is logged in"_s);
        VERIFY_OK(home.call(u"scripted"_s, u"do"_s, {{"how", "it"}}));
    }

    void aClientLogsInAsItselfUnasked()
    {
        SKIP_WITHOUT_AUTHORIZATION_SERVER();
        TestHome home;
        RemoteSite site(home);
        VERIFY_OK(site.install(
            u"/secure"_s,
            u"--set CLIENT_ID=robot --set CLIENT_SECRET=robots-own-secret --set CLIENT_CREDENTIALS=true"_s
                .split(u' ')));
        VERIFY_OK(home.call(u"scripted"_s, u"do"_s, {{"how", "it"}}));
        QTRY_COMPARE(site.heard().count(u"issued client_credentials"), 1);
    }

    void aServerGetsNoTokenThatIsForAnother()
    {
        TestHome home;
        const RemoteSite site(home);
        VERIFY_OK(site.install(u"/greedy?resource="_s + site.url(u"/secure"_s)));
        VERIFY_CONTAINS(home.glovebox(u"login scripted"_s).errors, u"and not for itself"_s);
    }

    void aTokenStaysWithTheServerThatItIsFor()
    {
        SKIP_WITHOUT_AUTHORIZATION_SERVER();
        TestHome home;
        RemoteSite site(home);
        VERIFY_OK(site.install(u"/secure"_s));
        VERIFY_OK(home.glovebox(u"login scripted"_s));
        VERIFY_OK(home.glovebox(u"update scripted --yes remote:"_s + site.url(u"/mcp"_s)));
        VERIFY_OK(home.call(u"scripted"_s, u"do"_s, {{"how", "other"}}));
        QTRY_VERIFY(site.heard().contains(u"call other /mcp  \n"));
        VERIFY_OK(home.glovebox(u"remove scripted --delete --yes"_s));
        QCOMPARE(QDir(home.locations().state + u"/secrets"_s).entryList({u"*login*"_s}), QStringList());
    }

    void protectLeavesAnEntryAloneUntilItsLogInIsDone()
    {
        SKIP_WITHOUT_AUTHORIZATION_SERVER();
        TestHome home;
        const RemoteSite site(home);
        const QString file = u".cursor/mcp.json"_s;
        const QByteArray original = clientFileWith({{"work", {{"url", site.url(u"/secure"_s)}}}});
        home.write(file, original);
        VERIFY_CONTAINS(home.glovebox(u"clients protect --yes"_s).errors, u"glovebox login work"_s);
        QCOMPARE(home.read(file), original);
        VERIFY_OK(home.glovebox(u"login work"_s));
        VERIFY_OK(home.glovebox(u"clients protect --yes"_s));
        QVERIFY(firstEntryIn(home, file).contains("command"));
        VERIFY_OK(home.call(u"work"_s, u"do"_s, {{"how", "it"}}));
    }

    void mcpRemoteLogsInAsALocalToolAndItsLogInCarriesOver()
    {
        SKIP_WITHOUT_AUTHORIZATION_SERVER();
        TestHome home;
        RemoteSite site(home, 3);
        const QString url = site.url(u"/secure"_s);
        const QString packages = built(u"tests/node"_s);
        VERIFY_OK(home.glovebox(u"install --link --yes --name local"_s,
                                {packages, u"--"_s, u"node"_s,
                                 packages + u"/node_modules/mcp-remote/dist/proxy.js"_s, url,
                                 QString::number(freePort())}));
        VERIFY_OK(home.glovebox(u"grant local --net localhost:%1 --net localhost:%2"_s.arg(site.port("http"))
                                    .arg(site.port("issuer"))));
        VERIFY_OK(home.glovebox(u"login local --yes"_s));
        QTRY_VERIFY(site.heard().contains(u"issued authorization_code"));
        VERIFY_OK(home.call(u"local"_s, u"do"_s, {{"how", "local"}}));

        // As if it had run unprotected.
        VERIFY_OK(home.run(
            u"cp"_s, {u"-r"_s, home.locations().privateHome(u"local"_s) + u"/.mcp-auth"_s, home.path()}));
        home.write(u".cursor/mcp.json"_s,
                   clientFileWith({{"scripted", {{"command", "npx"}, {"args", {"mcp-remote", url}}}}}));
        QTest::qWait(3100);
        const Ran ran = home.glovebox(u"clients protect --yes"_s);
        VERIFY_OK(ran);
        VERIFY_CONTAINS(ran.output, u"carries over"_s);
        VERIFY_OK(home.call(u"scripted"_s, u"do"_s, {{"how", "bridged"}}));
        QCOMPARE(site.heard().count(u"issued authorization_code"), 1);
    }

    void aLocalToolsPortIsOpenForItsLogInAlone_data()
    {
        QTest::addColumn<QByteArray>("show");
        QTest::newRow("printed") << QByteArray("console.error(`Visit ${address} to log in`)");
        QTest::newRow("opened") << QByteArray(
            "require('node:child_process').spawn('/usr/bin/xdg-open', [address], { stdio: 'ignore' })");
    }

    void aLocalToolsPortIsOpenForItsLogInAlone()
    {
        QFETCH(const QByteArray, show);
        TestHome home;
        const int port = freePort();
        installToolThatLogsIn(home, port, show);
        if (show.contains("spawn"))
            VERIFY_OK(home.glovebox(u"grant scripted --program self"_s));
        const auto visit = [&] {
            return home
                .run(u"curl"_s,
                     {u"--silent"_s, u"--noproxy"_s, u"*"_s, u"http://127.0.0.1:%1/back?code=7"_s.arg(port)})
                .output;
        };
        ClientSession client(home);
        VERIFY_CONTAINS(home.glovebox(u"login scripted"_s).errors,
                        u"https://accounts.test/auth?redirect_uri="_s);
        QCOMPARE(visit(), QString());

        VERIFY_CONTAINS(home.glovebox(u"login scripted --yes --no-browser"_s).errors,
                        u"ssh -L %1:"_s.arg(port));
        QCOMPARE(visit(), u"in"_s);
        QCOMPARE(client.ask(u"work"_s), u"/back?code=7"_s);
        QTRY_COMPARE(visit(), QString());
    }

    void aToolThatEndsForWantOfAProgramIsToldOfTheGrant()
    {
        const TestHome home;
        installToolThatLogsIn(home, freePort(),
                              "console.error(address); setTimeout(() => "
                              "require('node:child_process').spawn('/usr/bin/xdg-open', [address]), 500)");
        VERIFY_CONTAINS(home.glovebox(u"login scripted --yes --no-browser"_s).errors,
                        u"glovebox grant scripted --program self"_s);
    }

    void aPortThatAnotherProgramHasIsNotOffered()
    {
        const TestHome home;
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        installToolThatLogsIn(home, other.serverPort(), "console.error(address)");
        const ClientSession client(home);
        QTRY_VERIFY(home.glovebox(u"audit --tool scripted"_s).output.contains(u"was not offered"));
    }
};

GLOVEBOX_TEST(LoginTest);
#include "login_test.moc"
