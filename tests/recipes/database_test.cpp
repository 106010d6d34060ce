#include "doctor/greeter.h"
#include "support/node_service.h"
#include "support/sdk_session.h"

#include <QDir>

using namespace glovebox;
using namespace glovebox::testing;

class DatabaseRecipeTest : public QObject {
    Q_OBJECT

    TestHome m_home;
    std::unique_ptr<NodeService> m_registry;
    std::unique_ptr<QProcess> m_postgres;
    int m_port = 0;
    QString m_socket;

    static QString whoAmI(SdkSession &session)
    {
        return session.ask("query", {{"sql", "select current_user || (case when inet_client_addr() is null "
                                             "then ' by socket' else ' by TCP' end) as me"}});
    }
    [[nodiscard]] Json protectedEntry(const char *name, const QString &url) const
    {
        const Json entry{{"command", "npx"}, {"args", {"-y", "@modelcontextprotocol/server-postgres", url}}};
        return member(protectedEntries(m_home, {{name, entry}}), name);
    }

private slots:
    void initTestCase()
    {
        const QFileInfoList versions =
            QDir(u"/usr/lib/postgresql"_s).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        if (versions.isEmpty())
            SKIP_BECAUSE("This needs Debian's package “postgresql”.");
        const QString programs = versions.last().filePath() + u"/bin/"_s;
        m_port = Greeter::onLoopback().value()->port();
        m_socket = m_home.makeFolder(u"../pg"_s) + u"/.s.PGSQL.%1"_s.arg(m_port);
        m_home.write(u"../password"_s, "c0rrect/horse");
        VERIFY_OK(m_home.run(
            programs + u"initdb"_s,
            m_home.words(u"--no-sync -A scram-sha-256 -U reader --pwfile ~/../password -D ~/../data"_s)));
        m_postgres =
            m_home.start(programs + u"postgres"_s,
                         m_home.words(u"-F -h 127.0.0.1 -p %1 -k ~/../pg -D ~/../data"_s.arg(m_port)));
        QTRY_VERIFY_WITH_TIMEOUT(
            m_home.run(programs + u"pg_isready"_s, m_home.words(u"-h ~/../pg -p %1"_s.arg(m_port)))
                .has_value(),
            timeoutMillis);
        m_registry = startNpmRegistry(m_home);
    }

    void cleanupTestCase()
    {
        if (m_postgres) {
            m_postgres->terminate();
            finish(*m_postgres);
        }
    }

    void protectProposesThePortAndMovesThePassword()
    {
        const Json entry = protectedEntry("tcp", u"postgresql://reader:c0rrect%2Fhorse@localhost:"_s
                                                     + QString::number(m_port) + u"/postgres"_s);
        QVERIFY(entry.is_object());
        QCOMPARE(entry.at("args").back().get<QString>(),
                 u"postgresql://reader:@secret:SECRET_ARGUMENT_1@@localhost:%1/postgres"_s.arg(m_port));
        QVERIFY(!m_home.snapshot(u".cursor"_s).join(u' ').contains(u"c0rrect"));
        QVERIFY(!m_home.snapshot(QDir(m_home.path()).relativeFilePath(m_home.locations().tool(u"tcp"_s)))
                     .join(u' ')
                     .contains(u"c0rrect"));
        VERIFY_CONTAINS(m_home.glovebox(u"info tcp"_s).output,
                        u"Granted:\n  Connect to localhost:%1\n"_s.arg(m_port));
        SdkSession session(m_home, entry);
        VERIFY_CONTAINS(whoAmI(session), u"reader by TCP"_s);

        const auto other = Greeter::onLoopback().value();
        Json elsewhere = entry;
        elsewhere["args"].back() = u"postgresql://reader@localhost:%1/postgres"_s.arg(other->port());
        SdkSession refused(m_home, elsewhere);
        VERIFY_CONTAINS(whoAmI(refused), u"glovebox grant tcp --net localhost:%1"_s.arg(other->port()));
        VERIFY_OK(m_home.glovebox(u"clients restore --yes"_s));
        QVERIFY(m_home.read(u".cursor/mcp.json"_s).contains("reader:c0rrect%2Fhorse@localhost"));
    }

    void itsSocketTakesTheUsersOwnConsent()
    {
        const QString url =
            u"postgresql:///postgres?user=reader&host=%1&port=%2"_s.arg(m_home.path(u"../pg"_s)).arg(m_port);
        const Ran installed = m_home.glovebox(
            u"install --yes npm:@modelcontextprotocol/server-postgres --set"_s, {u"url="_s + url});
        VERIFY_CONTAINS(installed.output,
                        u"only you can give it: glovebox grant postgres --socket "_s + m_socket);
        VERIFY_OK(m_home.glovebox(u"secret set postgres password"_s, {}, "c0rrect/horse"));
        SdkSession refused(m_home, entryOfTool(u"postgres"_s));
        VERIFY_CONTAINS(whoAmI(refused), u"ENOENT"_s);
        VERIFY_OK(m_home.glovebox(u"grant postgres --socket "_s + m_socket));
        SdkSession session(m_home, entryOfTool(u"postgres"_s));
        VERIFY_CONTAINS(whoAmI(session), u"reader by socket"_s);
    }

    void aNameOnAPrivateNetworkWorksOnceItIsMarked()
    {
        const Json entry =
            protectedEntry("vpn", u"postgres://reader:c0rrect%2Fhorse@intranet.test/postgres"_s);
        QVERIFY(entry.is_object());
        SdkSession session(m_home, onPrivateNetwork(entry, {u"5432="_s + m_socket}));
        VERIFY_CONTAINS(whoAmI(session), u"glovebox grant vpn --private-host intranet.test"_s);
        VERIFY_OK(m_home.glovebox(u"grant vpn --private-host intranet.test"_s));
        VERIFY_CONTAINS(whoAmI(session), u"reader by"_s);
    }
};

GLOVEBOX_TEST(DatabaseRecipeTest);
#include "database_test.moc"
