#include "support/client_files.h"
#include "support/python_index.h"

using namespace glovebox;
using namespace glovebox::testing;

/// An entry of each kind, with its real installer.
class ProtectTest : public QObject {
    Q_OBJECT

private slots:
    void theReferenceServersKeepTheirFoldersAndTheirMemory()
    {
        TestHome home;
        const auto registry = startNpmRegistry(home);
        const QString note = home.write(u"Notes/today"_s, "rain");
        home.write(u".npm/_npx/0123/node_modules/@modelcontextprotocol/server-memory/dist/memory.jsonl"_s,
                   "{\"type\":\"entity\",\"name\":\"Old fact\",\"entityType\":\"fact\",\"observations\":[]}");
        const QString file = u".config/Claude/claude_desktop_config.json"_s;
        home.write(file,
                   clientFileWith({{"My Files",
                                    {{"command", "npx"},
                                     {"args", {"-y", "@modelcontextprotocol/server-filesystem", "~/Notes"}}}},
                                   {"memory",
                                    {{"command", "npx"},
                                     {"args", {"-y", "@modelcontextprotocol/server-memory@latest"}}}}}));
        VERIFY_OK(home.glovebox(u"clients protect --yes"_s));

        const Json servers = Json::parse(home.read(file).toStdString()).at("mcpServers");
        QCOMPARE(callThroughEntry(home, servers.at("My Files"), "read_text_file", {{"path", note}}),
                 u"rain"_s);
        VERIFY_CONTAINS(callThroughEntry(home, servers.at("memory"), "read_graph"), u"Old fact"_s);
        const Json gateway = home.glovebox(u"inspect my-files --json"_s).json().at("gateway");
        VERIFY_CONTAINS(toIndentedJson(gateway.at("askSuggested")), u"write_file"_s);
        QVERIFY(gateway.at("flagged").empty());
    }

    void uvxPythonAndPlainCommands()
    {
        if (lacksUv())
            SKIP_BECAUSE(whyNoUv);
        TestHome home;
        const MockSite site(home);
        const QString python = u"/usr/bin/python3"_s;
        home.environment.insert(u"PATH"_s, servePythonIndex(home, site, true, {}) + u":/usr/bin"_s);
        const QByteArray server = readFile(built(u"tests/fixtures/toy-server.py"_s), 1 << 20).value();
        const QString program = home.write(u"opt/plain/serve"_s, "#!/usr/bin/python3\n" + server);
        QVERIFY(QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner));
        const QString note = home.write(u"Notes/today"_s, "rain");
        const QString file = u".cursor/mcp.json"_s;
        const QByteArray original = clientFileWith(
            {{"package", {{"command", "uvx"}, {"args", {"toy-server", note}}}},
             {"script",
              {{"command", python}, {"args", {"-u", home.write(u"code/s/main.py"_s, server), note}}}},
             {"plain", {{"command", program}, {"env", {{"NOTE", note}}}}}});
        home.write(file, original);
        VERIFY_OK(home.glovebox(u"clients protect --yes"_s));

        const Json servers = Json::parse(home.read(file).toStdString()).at("mcpServers");
        for (const Json &entry : servers) {
            QCOMPARE(callThroughEntry(home, entry, "read", {{"path", note}}), u"rain"_s);
            VERIFY_CONTAINS(callThroughEntry(home, entry, "read", {{"path", home.path(file)}}),
                            u"No such file"_s);
        }
        VERIFY_OK(home.glovebox(u"clients restore --yes"_s));
        QCOMPARE(home.read(file), original);
    }
};

GLOVEBOX_TEST(ProtectTest);
#include "protect_test.moc"
