#include "support/npm_site.h"
#include "support/reaching_server.h"

using namespace glovebox;
using namespace glovebox::testing;

/// A protected entry goes on meaning what it says: after an edit, in another environment, and in a copy.
class EntryTruthTest : public QObject {
    Q_OBJECT

    const QString m_file = u".cursor/mcp.json"_s;

    void protectServer(const TestHome &home, const QByteArray &work,
                       const Json &variables = Json::object()) const
    {
        const QString script = home.write(u"code/server.js"_s, serverThat(work));
        home.write(m_file,
                   clientFileWith(
                       {{"own", {{"command", "node"}, {"args", {script, "first"}}, {"env", variables}}}}));
        VERIFY_OK(home.glovebox(u"clients protect --yes"_s));
    }

    static QStringList toolsOf(const TestHome &home)
    {
        return QDir(home.locations().tools()).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    }

private slots:
    void anotherClientGetsTheSameSettings()
    {
        TestHome home;
        protectServer(home, "[process.argv.slice(2), process.env.REGION, process.env.API_KEY.length]",
                      {{"REGION", "eu"}, {"API_KEY", "Zx81Qm4Lp0"}});
        VERIFY_OK(home.glovebox(u"clients add own --config"_s, {home.write(u"other.json"_s, "{}")}));
        QCOMPARE(workThrough(home, firstEntryIn(home, u"other.json"_s), {}), u"first,eu,10"_s);
        QCOMPARE(workThrough(home, home.glovebox(u"clients entry own"_s).json().front().at("own"), {}),
                 u"first,eu,10"_s);
    }

    void settingsThatCannotBeCopiedAreNotLeftOut_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("members");
        QTest::newRow("project") << u"project/.cursor/mcp.json"_s << QByteArray(R"({"env": {"DB": "./db"}})");
        QTest::newRow("working folder")
            << m_file << QByteArray(R"({"cwd": "~/code", "env": {"DB": "./db"}})");
        QTest::newRow("placeholder") << m_file << QByteArray(R"({"env": {"API_KEY": "${env:MY_KEY}"}})");
    }

    void settingsThatCannotBeCopiedAreNotLeftOut()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, members);
        const TestHome home;
        Json entry{{"command", "node"}, {"args", {home.write(u"code/server.js"_s, serverThat("1"))}}};
        entry.update(Json::parse(members));
        const QString path = home.write(file, clientFileWith({{"own", entry}}));
        VERIFY_OK(home.glovebox(u"clients protect --yes --config"_s, {path}));

        const Ran added = home.glovebox(u"clients add own --config"_s, {home.write(u"other.json"_s, "{}")});
        QCOMPARE(added.status, 1);
        VERIFY_CONTAINS(added.errors, path);
        VERIFY_CONTAINS(added.errors, u"the server's own entry"_s);
        QCOMPARE(home.read(u"other.json"_s), "{}");
        QCOMPARE(home.glovebox(u"clients entry own"_s).status, 1);
        const Ran all = home.glovebox(u"clients entry"_s);
        QVERIFY(all.json().at("mcpServers").empty());
        VERIFY_CONTAINS(all.errors, path);
    }

    void aTokenThatWasAddedLaterIsNotCopied()
    {
        const TestHome home;
        protectServer(home, "1");
        Json entry = firstEntryIn(home, m_file);
        entry["args"].push_back("--api-key=Zx81Qm4Lp0Tt77");
        home.write(m_file, clientFileWith({{"own", entry}}));
        const Ran printed = home.glovebox(u"clients entry own"_s);
        VERIFY_CONTAINS(printed.errors, u"hold a token"_s);
        QCOMPARE(printed.output, QString());
    }

    void anEditIsTakenUp()
    {
        TestHome home;
        protectServer(
            home, "[process.argv.slice(2), process.env.REGION, process.env.MODE, process.env.API_KEY.length]",
            {{"REGION", "eu"}, {"API_KEY", "Zx81Qm4Lp0"}});
        QCOMPARE(home.call(u"own"_s, u"work"_s).output.trimmed(), u"first,eu,,10"_s);

        Json entry = firstEntryIn(home, m_file);
        entry["env"]["MODE"] = "fast";
        entry["env"]["API_KEY"] = "Zx81Qm4Lp0Tt77";
        entry["args"].push_back(home.makeFolder(u"Notes"_s));
        home.write(m_file, clientFileWith({{"own", entry}}));
        const QString expected = u"first,%1,eu,fast,14"_s.arg(home.path(u"Notes"_s));
        QCOMPARE(workThrough(home, entry, {}), expected);
        QCOMPARE(home.call(u"own"_s, u"work"_s).output.trimmed(), expected);

        // What was revoked stays so, and what is new is reviewed.
        VERIFY_OK(home.glovebox(u"revoke own --env REGION"_s));
        VERIFY_CONTAINS(home.glovebox(u"clients"_s).output, u"has been edited"_s);
        VERIFY_CONTAINS(home.glovebox(u"clients protect --yes"_s).output, u"Read and change ~/Notes"_s);
        QCOMPARE(toolsOf(home), QStringList{u"own"_s});
        QVERIFY(!home.read(m_file).contains("Zx81"));
        QCOMPARE(workThrough(home, firstEntryIn(home, m_file), {}), QString(expected).remove(u"eu"_s));
        QVERIFY(!home.glovebox(u"clients"_s).output.contains(u"has been edited"));

        VERIFY_OK(home.glovebox(u"clients restore --yes"_s));
        entry = firstEntryIn(home, m_file);
        QCOMPARE(workThrough(home, entry, {}), expected);
        entry["env"]["MORE"] = "1";
        home.write(m_file, clientFileWith({{"own", entry}}));
        VERIFY_OK(home.glovebox(u"clients protect --yes"_s));
        QCOMPARE(toolsOf(home), QStringList{u"own"_s});
    }

    void aNewTokenInOneEntryLeavesTheOthersAlone()
    {
        TestHome home;
        const QString script = home.write(u"code/server.js"_s, serverThat("process.env.API_KEY.length"));
        const QString other = u".gemini/settings.json"_s;
        for (const QString &file : {m_file, other})
            home.write(
                file,
                clientFileWith(
                    {{"own",
                      {{"command", "node"}, {"args", {script}}, {"env", {{"API_KEY", "Zx81Qm4Lp0"}}}}}}));
        VERIFY_OK(home.glovebox(u"clients protect --yes"_s));
        home.write(other, home.read(other).replace("@secret:API_KEY@", "Zx81Qm4Lp0Tt77"));
        VERIFY_CONTAINS(home.glovebox(u"clients protect --yes"_s).errors,
                        u"Restore this entry and protect it again"_s);
        VERIFY_OK(home.glovebox(u"clients restore --client gemini --yes"_s));
        VERIFY_OK(home.glovebox(u"clients protect --yes"_s));
        QCOMPARE(workThrough(home, firstEntryIn(home, m_file), {}), u"10"_s);
        QCOMPARE(workThrough(home, firstEntryIn(home, other), {}), u"14"_s);
    }

    void anUpdateIsTriedAsTheEntryStartsIt()
    {
        TestHome home;
        NpmSite registry(home);
        const auto publish = [&](const QString &version) {
            registry.publish(
                u"picky"_s, version, Json::object(),
                serverThat("'" + version.toUtf8() + "'", "if (process.argv[2] !== 'serve') throw 1"));
        };
        publish(u"1.0.0"_s);
        home.write(m_file, clientFileWith({{"picky", {{"command", "npx"}, {"args", {"picky", "serve"}}}}}));
        VERIFY_OK(home.glovebox(u"clients protect --yes"_s));
        publish(u"2.0.0"_s);
        VERIFY_OK(home.glovebox(u"update picky"_s));
        QCOMPARE(workThrough(home, firstEntryIn(home, m_file), {}), u"2.0.0"_s);
    }

    void theFolderAroundACopyIsNoPartOfIt()
    {
        TestHome home;
        home.write(u"mono/package.json"_s, R"({"workspaces": ["app"]})");
        home.write(u"mono/app/package.json"_s, "{}");
        home.write(u"mono/app/server.js"_s, serverThat("fs.existsSync(`${os.homedir()}/Documents/taxes`)"));
        const QString file = u"mono/app/.cursor/mcp.json"_s;
        home.write(file, clientFileWith({{"own", {{"command", "node"}, {"args", {"server.js"}}}}}));
        VERIFY_OK(home.glovebox(u"clients protect --project ~/mono/app --yes"_s));
        home.write(u"Documents/taxes"_s, "private");
        VERIFY_OK(home.run(u"sh"_s, {u"-c"_s, u"cp -r mono/app mono/app/.cursor Documents"_s}));
        for (const char *folder : {"Documents/app", "Documents"})
            QCOMPARE(workThrough(home, firstEntryIn(home, file), QString::fromUtf8(folder)), u"false"_s);
    }

    void itFindsItsStateInAnyEnvironment()
    {
        TestHome home;
        protectServer(home, "os.homedir() + ' ' + process.env.XDG_CONFIG_HOME",
                      {{"XDG_CONFIG_HOME", "/settings"}});
        const QString expected = home.path() + u" /settings"_s;
        const Json entry = firstEntryIn(home, m_file);
        home.environment.insert(u"XDG_DATA_HOME"_s, home.makeFolder(u"../data"_s));
        QCOMPARE(workThrough(home, entry, {}), expected);
        home.environment.insert(u"HOME"_s, home.makeFolder(u"../snap"_s));
        QCOMPARE(workThrough(home, entry, {}), expected);
        home.environment.clear();
        QCOMPARE(workThrough(home, entry, {}), expected);
    }

    void aRelativePathFollowsIntoAWorktreeOrACopy()
    {
        TestHome home;
        const auto writeProject = [&](const QString &folder, const QByteArray &name) {
            home.write(folder + u"/package.json"_s, "{}");
            home.write(folder + u"/server.js"_s, serverThat("(fs.writeFileSync(`${process.argv[2]}/by`, '"
                                                            + name + "'), '" + name + "')"));
            home.makeFolder(folder + u"/data"_s);
        };
        writeProject(u"shop"_s, "original");
        VERIFY_OK(home.run(
            u"sh"_s, {u"-c"_s, u"cd shop && git init -q && git -c user.name=a -c user.email=a@b commit -q "
                               u"--allow-empty -m a && git worktree add -q ../tree"_s}));
        const QString file = u"shop/.cursor/mcp.json"_s;
        home.write(file, clientFileWith({{"own", {{"command", "node"}, {"args", {"server.js", "./data"}}}}}));
        VERIFY_OK(home.glovebox(u"clients protect --project ~/shop --yes"_s));
        const Json entry = firstEntryIn(home, file);
        home.write(u"copy/.cursor/mcp.json"_s, home.read(file));
        for (const QByteArray name : {"tree", "copy"}) {
            const QString folder = QString::fromUtf8(name);
            writeProject(folder, name);
            QCOMPARE(workThrough(home, entry, folder), folder);
            QCOMPARE(home.read(folder + u"/data/by"_s), name);
        }

        // Neither a stranger's folder, nor where a copy's link leads.
        writeProject(u"stranger"_s, "stranger");
        VERIFY_CONTAINS(workThrough(home, entry, u"stranger"_s), u"failed"_s);
        QVERIFY(QDir(home.path(u"copy/data"_s)).removeRecursively());
        home.link(u"copy/data"_s, home.makeFolder(u"Private"_s));
        VERIFY_CONTAINS(workThrough(home, entry, u"copy"_s), u"failed"_s);
        QVERIFY(QDir(home.path(u"Private"_s)).isEmpty());
    }
};

GLOVEBOX_TEST(EntryTruthTest);
#include "entry_truth_test.moc"
