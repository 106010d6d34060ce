#include "support/node_service.h"

using namespace glovebox;
using namespace glovebox::testing;

/// The reference servers, installed from npm and used through both generations of the official SDK's client.
class OfficialTest : public QObject {
    Q_OBJECT

    TestHome m_home;

    [[nodiscard]] std::unique_ptr<QProcess> startClient(const QString &server, const Json &calls) const
    {
        QFETCH_GLOBAL(const QString, sdk);
        return m_home.start(u"node"_s, QStringList{built(u"tests/node/sdk-client.mjs"_s), sdk,
                                                   toIndentedJson(calls), gloveboxProgram()}
                                           + m_home.words(u"run "_s + server));
    }

    /// The text of the one call's result, or of the client's error.
    [[nodiscard]] QString callThroughSdk(const QString &server, const char *function,
                                         const Json &arguments = Json::object()) const
    {
        const Ran ran = finish(*startClient(server, Json::array({Json::array({function, arguments})})));
        return ran.status == 0 ? textAt(ran.json().at("results").at(0), "text") : describe(ran.error());
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("sdk");
        QTest::newRow("SDK 1") << u"1"_s;
        QTest::newRow("SDK 2") << u"2"_s;
    }

    // The registry is gone when this returns, so every test also shows that a launch fetches nothing.
    void initTestCase()
    {
        const auto registry = startNpmRegistry(m_home);
        for (const char *name : {"filesystem", "memory", "everything"})
            VERIFY_OK(m_home.glovebox(u"install --yes npm:@modelcontextprotocol/server-"_s
                                      + QString::fromUtf8(name)));
        VERIFY_OK(m_home.glovebox(u"install --yes npm:modern-server"_s));
        VERIFY_OK(m_home.glovebox(u"grant files --write"_s, {m_home.makeFolder(u"Notes"_s)}));
    }

    void filesystemWorksInItsFolder()
    {
        QFETCH_GLOBAL(const QString, sdk);
        const QString file = u"Notes/from-"_s + sdk;
        VERIFY_CONTAINS(
            callThroughSdk(u"files"_s, "write_file", {{"path", m_home.path(file)}, {"content", "written"}}),
            u"Successfully"_s);
        QCOMPARE(m_home.read(file), "written");
        QCOMPARE(callThroughSdk(u"files"_s, "read_text_file", {{"path", m_home.path(file)}}), u"written"_s);
        QCOMPARE(textAt(m_home.events(u"files"_s, u"client"_s).last(), "name"), u"sdk-"_s + sdk);
    }

    void filesystemToldToServeEverythingStillCannot()
    {
        const QString diary = m_home.write(u"diary.txt"_s, "private");
        // The server's own check lets it pass: it can read a system file, and it is the kernel that finds no
        // diary.
        VERIFY_CONTAINS(callThroughSdk(u"files -- /"_s, "read_text_file", {{"path", "/etc/hosts"}}),
                        u"localhost"_s);
        VERIFY_CONTAINS(callThroughSdk(u"files -- /"_s, "read_text_file", {{"path", diary}}), u"ENOENT"_s);
        QCOMPARE(callThroughSdk(u"files -- /"_s, "list_directory", {{"path", m_home.path()}}),
                 u"[DIR] Notes"_s);
    }

    void memoryRemembersAcrossARestart()
    {
        QFETCH_GLOBAL(const QString, sdk);
        const QString name = u"Fact "_s + sdk;
        const Json entity{{"name", name}, {"entityType", "fact"}, {"observations", Json::array()}};
        QVERIFY(!callThroughSdk(u"memory"_s, "read_graph").contains(name));
        VERIFY_CONTAINS(callThroughSdk(u"memory"_s, "create_entities", {{"entities", Json::array({entity})}}),
                        name);
        VERIFY_CONTAINS(callThroughSdk(u"memory"_s, "read_graph"), name);
    }

    void everythingAnswersFourClientsAtOnce()
    {
        const Json calls = Json::parse(
            R"([["echo", {"message": "hi"}], ["get-sum", {"a": 2, "b": 3}], ["get-tiny-image", {}]])");
        std::array<std::unique_ptr<QProcess>, 4> clients;
        std::ranges::generate(clients, [&] { return startClient(u"everything"_s, calls); });
        for (const auto &client : clients) {
            const Ran ran = finish(*client);
            VERIFY_OK(ran);
            const Json results = ran.json().at("results");
            QCOMPARE(textAt(results.at(0), "text"), u"Echo: hi"_s);
            VERIFY_CONTAINS(textAt(results.at(1), "text"), u"is 5"_s);
            VERIFY_CONTAINS(textAt(results.at(2), "text"), u"\nimage\n"_s);
        }
    }

    void aServerOfTheNewRevisionIsRelayedAndInspected()
    {
        QFETCH_GLOBAL(const QString, sdk);
        // The old client opens with "initialize", and must get the server's own rejection.
        VERIFY_CONTAINS(callThroughSdk(u"modern-server"_s, "greet"), sdk == u"2" ? u"hello"_s : u"-32022"_s);
        const Json inspected = m_home.glovebox(u"inspect modern-server --json"_s).json();
        QCOMPARE(textAt(inspected, "protocolVersion"), u"2026-07-28"_s);
        QCOMPARE(textAt(inspected.at("server"), "name"), u"modern-server"_s);
        QCOMPARE(m_home.call(u"modern-server"_s, u"greet"_s).output, u"hello\n"_s);
    }

    void aRefusalReachesTheClient()
    {
        VERIFY_CONTAINS(callThroughSdk(u"unknown"_s, "echo").section(u"glovebox:"_s, 0, 0),
                        u"No tool named"_s);
    }
};

GLOVEBOX_TEST(OfficialTest);
#include "official_test.moc"
