#include "base/paths.h"
#include "support/client_files.h"
#include "support/node_service.h"
#include "support/sdk_session.h"

#include <QDir>

using namespace glovebox;
using namespace glovebox::testing;

/// Twins: the reference servers leave the user's data the same with Glovebox as without it.
class ServersDataTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestHome> m_home;
    std::unique_ptr<NodeService> m_registry;
    const QString m_file = u".cursor/mcp.json"_s;

    static Json npx(const char *server, const QStringList &arguments = {},
                    const Json &variables = Json::object())
    {
        Json entry{{"command", "npx"},
                   {"args", QStringList{u"-y"_s, u"@modelcontextprotocol/server-"_s + QLatin1String(server)}
                                + arguments}};
        if (!variables.empty())
            entry["env"] = variables;
        return entry;
    }

    /// A session with the entry as it stands in the client's file now.
    [[nodiscard]] std::unique_ptr<SdkSession> start(const char *name) const
    {
        return std::make_unique<SdkSession>(
            *m_home, parseJson(m_home->read(m_file), {}).value().at("mcpServers").at(name));
    }

    void remember(const char *fact) const
    {
        const Json entity{{"name", fact}, {"entityType", "fact"}, {"observations", Json::array()}};
        VERIFY_CONTAINS(start("memory")->ask("create_entities", {{"entities", Json::array({entity})}}),
                        QLatin1String(fact));
    }

    [[nodiscard]] QString facts() const
    {
        QStringList names;
        const Json graph = parseJson(start("memory")->ask("read_graph").toUtf8(), {}).value_or(Json());
        for (const Json &entity : member(graph, "entities"))
            names.append(textAt(entity, "name"));
        return names.join(u' ');
    }

private slots:
    void init()
    {
        m_registry.reset();
        m_home = std::make_unique<TestHome>();
        m_registry = startNpmRegistry(*m_home);
    }

    void aFileThatIsReadAndWrittenBackStaysWhole()
    {
        const QByteArray token = "ghp_0123456789abcdefghijABCDEFGHIJ012345";
        const QByteArray compose = "image: postgres:16\nissue: PLATFORM-123\ncache[secret] = 1\n";
        const QString plain = m_home->write(u"shop/compose.yml"_s, compose);
        const QString withToken = m_home->write(u"shop/deploy.cfg"_s, "token = " + token);
        const Json variables{{"DB_PASSWORD", "postgres"},
                             {"JIRA_PROJECT_KEY", "PLATFORM"},
                             {"API_TOKEN", token.toStdString()}};
        m_home->write(m_file, clientFileWith({{"files", npx("filesystem", {parentOf(plain)}, variables)},
                                              {"other", npx("filesystem", {parentOf(plain)})}}));
        VERIFY_OK(m_home->glovebox(u"clients protect --yes"_s));
        VERIFY_CONTAINS(m_home->glovebox(u"info files"_s).output,
                        u"DB_PASSWORD: Its value could be ordinary text"_s);
        QVERIFY(m_home->read(m_file).contains("PLATFORM"));

        const auto files = start("files");
        const QString read = files->ask("read_text_file", {{"path", plain}});
        QCOMPARE(read, QString::fromUtf8(compose));
        VERIFY_CONTAINS(files->ask("write_file", {{"path", plain}, {"content", read}}), u"Successfully"_s);

        const QString masked = files->ask("read_text_file", {{"path", withToken}});
        QCOMPARE(masked, u"token = [secret]"_s);
        for (const char *name : {"files", "other"})
            VERIFY_CONTAINS(start(name)->ask("write_file", {{"path", withToken}, {"content", masked}}),
                            u"did not pass this call on"_s);
        QCOMPARE(m_home->read(u"shop/deploy.cfg"_s), "token = " + token);
        QCOMPARE(m_home->read(u"shop/compose.yml"_s), compose);
    }

    void thousandsOfFilesAreReadAtOnce()
    {
        QStringList paths;
        for (int number = 0; number < 2000; ++number)
            paths.append(m_home->write(u"shop/%1"_s.arg(number), "content"));
        m_home->write(m_file, clientFileWith({{"files", npx("filesystem", {m_home->path(u"shop"_s)})}}));
        const QString unprotected = start("files")->ask("read_multiple_files", {{"paths", paths}});
        VERIFY_OK(m_home->glovebox(u"clients protect --yes"_s));
        QCOMPARE(start("files")->ask("read_multiple_files", {{"paths", paths}}), unprotected);
        QVERIFY(unprotected.count(u"content"_s) > 1100);
    }

    void theMemoryFollowsTheServerInAndOut_data()
    {
        QTest::addColumn<bool>("hasRun");
        QTest::newRow("npx has installed it") << true;
        QTest::newRow("it has never run") << false;
    }

    void theMemoryFollowsTheServerInAndOut()
    {
        QFETCH(const bool, hasRun);
        const QByteArray original = clientFileWith({{"memory", npx("memory")}});
        m_home->write(m_file, original);
        if (hasRun)
            remember("a");
        VERIFY_OK(m_home->glovebox(u"clients protect --yes"_s));
        if (!hasRun)
            remember("a");
        remember("b");

        VERIFY_OK(m_home->glovebox(u"clients restore --yes"_s));
        QCOMPARE(m_home->read(m_file) == original, hasRun);
        QCOMPARE(facts(), u"a b"_s);
        remember("c");
        VERIFY_OK(m_home->glovebox(u"clients protect --yes"_s));
        QCOMPARE(facts(), u"a b c"_s);
    }

    void dataThatWasKeptIsOffered_data()
    {
        QTest::addColumn<QString>("removal");
        QTest::addColumn<QString>("protection");
        QTest::addColumn<QString>("expected");
        QTest::newRow("kept") << u" --keep-data"_s << QString() << u"a"_s;
        QTest::newRow("in the trash") << QString() << QString() << u"a"_s;
        QTest::newRow("declined") << u" --keep-data"_s << u" --fresh"_s << QString();
    }

    void dataThatWasKeptIsOffered()
    {
        QFETCH(const QString, removal);
        QFETCH(const QString, protection);
        QFETCH(const QString, expected);
        VERIFY_OK(m_home->glovebox(u"install --yes npm:@modelcontextprotocol/server-memory"_s));
        VERIFY_OK(m_home->glovebox(u"clients add memory --client cursor"_s));
        remember("a");
        VERIFY_OK(m_home->glovebox(u"remove memory"_s + removal));

        m_home->write(m_file, clientFileWith({{"memory", npx("memory")}}));
        const Ran ran = m_home->glovebox(u"clients protect --yes"_s + protection);
        VERIFY_CONTAINS(ran.output, u"runs as the tool “memory”"_s);
        QCOMPARE(ran.output.contains(u"Go on with the data"), !expected.isEmpty());
        QCOMPARE(facts(), expected);
        VERIFY_CONTAINS(
            m_home->snapshot(u".local/share/glovebox/"_s + (expected.isEmpty() ? u"trash"_s : u"homes"_s))
                .join(u' '),
            u"entityType"_s);
    }
};

GLOVEBOX_TEST(ServersDataTest);
#include "data_test.moc"
