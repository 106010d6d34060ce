#include "base/paths.h"
#include "support/client_files.h"
#include "support/mock_site.h"
#include "support/packing.h"
#include "support/sdk_session.h"
#include "windows/windows_home.h"

using namespace glovebox;
using namespace glovebox::testing;

/// Other people's servers and clients' files, as they are on Windows.
class WindowsServersTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<NodeService> registryOf(const WindowsHome &home)
    {
        auto registry = startNpmRegistry(home);
        home.write(WindowsHome::inProfile(u".npmrc"_s), home.read(u".npmrc"_s));
        return registry;
    }

    static QString node() { return QDir::toNativeSeparators(built(u"tests/runtimes/node/node.exe"_s)); }

    static QString digestOf(const WindowsHome &home, const QString &tool)
    {
        return textAt(home.glovebox(u"info --json"_s, {tool}).json(), "digest");
    }

private slots:
    void anEntryWithNpxAnswersTheSameProtectedAndIsRestored()
    {
        const WindowsHome home;
        const auto registry = registryOf(home);
        VERIFY_OK(home.acceptGapsUnderWine());
        home.write(WindowsHome::inProfile(u"My Nötes/a.txt"_s), "naïve 家");
        const Json entry{
            {"command", "cmd"},
            {"args", QStringList{u"/c"_s, u"npx"_s, u"-y"_s, u"@modelcontextprotocol/server-filesystem"_s,
                                 home.native(u"My Nötes"_s)}}};
        const QString file = WindowsHome::inProfile(u"AppData/Roaming/Claude/claude_desktop_config.json"_s);
        const QByteArray original = "\xEF\xBB\xBF" + clientFileWith({{"files", entry}}).replace("\n", "\r\n");
        home.write(file, original);
        const auto answersOf = [&](const Json &server) {
            SdkSession client(home, server);
            return QStringList{
                client.ask("list_allowed_directories"),
                client.ask("read_text_file", {{"path", home.native(u"My Nötes/a.txt"_s)}}),
                client.ask("read_text_file", {{"path", "~/My Nötes/a.txt"}}),
                client.ask("write_file", {{"path", home.native(u"My Nötes/b.txt"_s)}, {"content", "b"}})};
        };
        // What npx would start. Wine's cmd cannot run the batch files that npm writes for a package.
        const QString script =
            built(u"tests/node/node_modules/@modelcontextprotocol/server-filesystem/dist/index.js"_s);
        const QStringList unprotected =
            answersOf({{"command", node()}, {"args", QStringList{script, home.native(u"My Nötes"_s)}}});
        QVERIFY2(unprotected.at(2) == u"naïve 家", qPrintable(unprotected.join(u'\n')));
        QVERIFY(QFile::remove(home.native(u"My Nötes/b.txt"_s)));

        VERIFY_OK(home.glovebox(u"clients protect --yes"_s));
        const Json changed = Json::parse(home.read(file).toStdString()).at("mcpServers").at("files");
        QCOMPARE(QDir::fromNativeSeparators(textAt(changed, "command")), gloveboxProgram());
        QCOMPARE(home.read(file).count("\r\n"), home.read(file).count('\n'));
        QCOMPARE(answersOf(changed), unprotected);
        QCOMPARE(home.read(WindowsHome::inProfile(u"My Nötes/b.txt"_s)), QByteArray("b"));

        VERIFY_OK(home.glovebox(u"clients restore --yes"_s));
        QCOMPARE(home.read(file), original);
    }

    void aScriptOfTheUsersIsProtectedWithItsToken()
    {
        const WindowsHome home;
        VERIFY_OK(home.acceptGapsUnderWine());
        home.write(WindowsHome::inProfile(u"source/my server/package.json"_s), "{}");
        QVERIFY(QFile::copy(built(u"tests/fixtures/toy-server.js"_s),
                            home.native(u"source/my server/index.js"_s)));
        const QString token = u"ghp_0123456789abcdefghijABCDEFGHIJ012345"_s;
        const Json entry{{"command", node()},
                         {"args", QStringList{home.native(u"source/my server/index.js"_s)}},
                         {"env", {{"GITHUB_TOKEN", token}}}};
        const QString file = WindowsHome::inProfile(u".cursor/mcp.json"_s);
        home.write(file, clientFileWith({{"mine", entry}}));

        VERIFY_OK(home.glovebox(u"clients protect --yes"_s));
        QVERIFY(!home.snapshot(WindowsHome::inProfile({})).join(u' ').contains(token));
        SdkSession client(home, Json::parse(home.read(file).toStdString()).at("mcpServers").at("mine"));
        VERIFY_CONTAINS(
            QString::fromUtf8(QByteArray::fromHex(client.ask("describe", {{"encoding", "hex"}}).toLatin1())),
            token);
        VERIFY_OK(home.glovebox(u"clients restore --yes"_s));
        QCOMPARE(home.read(file), clientFileWith({{"mine", entry}}));
    }

    void aPackageOfNpmKeepsItsData()
    {
        const WindowsHome home;
        const auto registry = registryOf(home);
        VERIFY_OK(home.acceptGapsUnderWine());
        VERIFY_OK(home.glovebox(u"install --yes --name memory npm:@modelcontextprotocol/server-memory"_s));
        const Json entity{{"name", "Zoë"}, {"entityType", "person"}, {"observations", Json::array()}};
        VERIFY_OK(home.call(u"memory"_s, u"create_entities"_s, {{"entities", Json::array({entity})}}));
        VERIFY_CONTAINS(SdkSession(home, entryOfTool(u"memory"_s)).ask("read_graph"), u"Zoë"_s);
    }

    void aBundleOfTheOfficialPackerRuns()
    {
        const WindowsHome home;
        VERIFY_OK(home.acceptGapsUnderWine());
        home.toyBundle(u"toy"_s);
        VERIFY_OK(mcpb(home, u"pack ~/../bundles/toy ~/toy.mcpb"_s));
        VERIFY_OK(home.glovebox(u"install --yes"_s, {QDir::toNativeSeparators(home.path(u"toy.mcpb"_s))}));
        QCOMPARE(SdkSession(home, entryOfTool(u"toy"_s)).ask("echo", {{"text", "naïve\r\n家"}}),
                 u"naïve\r\n家"_s);
    }

    void aPythonPackageRunsInItsOwnEnvironment()
    {
        const WindowsHome home;
        VERIFY_OK(home.acceptGapsUnderWine());
        const MockSite site(home);
        VERIFY_OK(home.run(u"python"_s,
                           {built(u"tests/fixtures/python-index.py"_s), home.path(u"../site/simple"_s)}));
        home.write(WindowsHome::inProfile(u"AppData/Roaming/pip/pip.ini"_s),
                   "[global]\r\nindex-url = " + site.url(u"/simple"_s, "http").toUtf8() + "\r\n");
        VERIFY_OK(home.glovebox(u"install --yes --name toy pypi:toy-server"_s));

        const QString code = textAt(member(home.glovebox(u"info toy --json"_s).json(), "folders"), "code");
        SdkSession client(home, entryOfTool(u"toy"_s));
        QCOMPARE(QDir::fromNativeSeparators(client.ask("prefix")), code + u"/.venv"_s);

        // Its scripts work where they are now, and where it was built has left no trace.
        const Json ping{{"jsonrpc", "2.0"}, {"id", 1}, {"method", "initialize"}};
        VERIFY_CONTAINS(home.run(code + u"/.venv/Scripts/toy-other.exe"_s, {}, toJsonLine(ping)).output,
                        u"serverInfo"_s);
        VERIFY_OK(home.glovebox(u"install --yes --name again pypi:toy-server"_s));
        QVERIFY(!digestOf(home, u"toy"_s).isEmpty());
        QCOMPARE(digestOf(home, u"again"_s), digestOf(home, u"toy"_s));
    }
};

GLOVEBOX_TEST(WindowsServersTest);
#include "servers_test.moc"
