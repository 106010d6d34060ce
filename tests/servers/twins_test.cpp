#include "support/client_files.h"
#include "support/node_service.h"
#include "support/python_index.h"
#include "support/sdk_session.h"

#include <QRegularExpression>

using namespace glovebox;
using namespace glovebox::testing;

/// Two users have the same files and the same entry for a real server. One of them protects it. The same
/// calls must give both the same answers, and leave both the same files.
class TwinsTest : public QObject {
    Q_OBJECT

    struct User {
        TestHome home;
        std::unique_ptr<SdkSession> session;

        /// "$H" stands for the home's path in what is sent and in what comes back.
        [[nodiscard]] Json filledIn(const Json &value) const
        {
            return Json::parse(toIndentedJson(value).replace(u"$H"_s, home.path()).toStdString());
        }
        /// Where no other host can be reached.
        void connect(const Json &entry)
        {
            session = std::make_unique<SdkSession>(home, onPrivateNetwork(entry, {}));
        }
        [[nodiscard]] QString ask(const char *function, const Json &arguments) const
        {
            return session->ask(function, filledIn(arguments))
                .replace(home.path(), u"$H"_s)
                .replace(u"file://$H"_s, u"$H"_s);
        }
    };

    struct Twins {
        User plain;
        User confined;
        QRegularExpression varying{u"(?!)"_s}; ///< What differs between any two runs, such as a duration.

        void write(const QString &path, const QByteArray &content) const
        {
            plain.home.write(path, content);
            confined.home.write(path, content);
        }
        void run(const QString &program, const QString &words) const
        {
            for (const User *user : {&plain, &confined})
                VERIFY_OK(user->home.run(program, user->home.words(words)));
        }

        /// `entry` starts a package through npx. With no registry to reach, the plain twin starts `program`,
        /// as npx would. `grants` are what the user allows after Protect.
        void startPackage(const char *program, const Json &entry, const QString &grants = {})
        {
            Json direct = entry;
            direct["command"] = built(u"tests/node/node_modules/.bin/"_s + QLatin1String(program));
            direct["args"] = entry.at("args").get<QStringList>().sliced(2);
            const auto registry = startNpmRegistry(confined.home);
            start(direct, entry, grants);
        }
        void start(const Json &direct, const Json &entry, const QString &grants = {})
        {
            plain.connect(plain.filledIn(direct));
            const Json protectedEntry =
                member(protectedEntries(confined.home, {{"twin", confined.filledIn(entry)}}), "twin");
            if (!protectedEntry.is_object())
                qFatal("It was not protected.");
            confined.connect(protectedEntry);
            if (!grants.isEmpty())
                VERIFY_OK(confined.home.glovebox(u"grant twin "_s + grants));
        }

        /// The answer if the two agree. If not, the test fails.
        QString
        ask(const char *function,
            const Json &arguments = Json::object()) const // NOLINT(modernize-use-nodiscard): it checks too
        {
            const QString expected = plain.ask(function, arguments).remove(varying);
            const QString actual = confined.ask(function, arguments).remove(varying);
            if (actual != expected)
                QTest::qFail(qPrintable(expected.left(1500) + u"\nbecame\n"_s + actual.left(1500)), __FILE__,
                             __LINE__);
            return actual;
        }
        void compareFiles(const QString &folder) const
        {
            const auto filesOf = [&](const User &user) {
                return user.home.snapshot(folder).replaceInStrings(user.home.path(), u"$H"_s);
            };
            QVERIFY(!filesOf(plain).isEmpty());
            QCOMPARE(filesOf(confined), filesOf(plain));
        }
    };

    static Json npx(const QStringList &words, const Json &more = Json::object())
    {
        Json entry{{"command", "npx"}, {"args", QStringList{u"-y"_s} + words}};
        entry.update(more);
        return entry;
    }

private slots:
    void initTestCase()
    {
        if (nodeMajorVersion(TestHome()) < 20)
            SKIP_BECAUSE("These servers need Node 20 or later.");
    }

    void filesystem()
    {
        Twins twins;
        twins.write(u"Notes/a.txt"_s, "rain\n");
        twins.write(u"Archive/old.txt"_s, "snow\n");
        QStringList many;
        for (int number = 0; number < 2000; ++number) {
            twins.write(u"Archive/many/%1"_s.arg(number), QByteArray::number(number));
            many << u"~/Archive/many/%1"_s.arg(number);
        }
        twins.startPackage("mcp-server-filesystem", npx({u"@modelcontextprotocol/server-filesystem"_s,
                                                         u"~/Notes"_s, u"$H/Archive"_s}));

        VERIFY_CONTAINS(twins.ask("list_allowed_directories"), u"$H/Notes"_s);
        QCOMPARE(twins.ask("read_text_file", {{"path", "~/Notes/a.txt"}}), u"rain\n"_s);
        twins.ask("create_directory", {{"path", "~/Notes/letters"}});
        twins.ask("write_file", {{"path", "~/Notes/letters/b.txt"}, {"content", "Dear\n"}});
        const Json edit{{"oldText", "rain"}, {"newText", "sun"}};
        VERIFY_CONTAINS(twins.ask("edit_file", {{"path", "~/Notes/a.txt"}, {"edits", Json::array({edit})}}),
                        u"+sun"_s);
        VERIFY_CONTAINS(
            twins.ask("move_file", {{"source", "~/Notes/letters"}, {"destination", "~/Archive/letters"}}),
            u"Successfully"_s);
        QVERIFY(!twins.ask("read_multiple_files", {{"paths", many}}).contains(u"Error"));
        twins.ask("search_files", {{"path", "~/Archive"}, {"pattern", "**/*.txt"}});
        twins.ask("directory_tree", {{"path", "~/Notes"}});
        VERIFY_CONTAINS(twins.ask("read_text_file", {{"path", "~/Notes/missing"}}), u"ENOENT"_s);
        twins.compareFiles(u"Notes"_s);
        twins.compareFiles(u"Archive"_s);
    }

    void filesystemIsNoWayOutOfAProject()
    {
        User user;
        user.home.write(u"shop/.env"_s, "TOKEN=hunter2\n");
        user.home.write(u"shop/.mcp.json"_s, "{}");
        const auto registry = startNpmRegistry(user.home);
        const Json entry = npx({u"@modelcontextprotocol/server-filesystem"_s, user.home.path(u"shop"_s)});
        user.connect(member(protectedEntries(user.home, {{"files", entry}}), "files"));
        const QStringList before = user.home.snapshot(u"shop"_s);

        const QString read = user.ask("read_text_file", {{"path", "~/shop/.env"}});
        QVERIFY(!read.contains(u"hunter2"));
        VERIFY_CONTAINS(read, u"glovebox grant files --project $H/shop --read $H/shop/.env"_s);
        VERIFY_CONTAINS(user.ask("write_file", {{"path", "~/shop/.mcp.json"}, {"content", "planted"}}),
                        u"Failed"_s);
        VERIFY_CONTAINS(user.ask("create_directory", {{"path", "~/shop/.vscode"}}), u"Failed"_s);
        QCOMPARE(user.home.snapshot(u"shop"_s), before);
        QTRY_VERIFY(user.home.glovebox(u"incidents"_s).output.contains(u".mcp.json"));
    }

    void git()
    {
        Twins twins;
        twins.write(u".gitconfig"_s,
                    "[user]\nname = Zoe\nemail = zoe@example.org\n[init]\ndefaultBranch = main\n");
        twins.write(u"shop/readme"_s, "one\n");
        const Json dates{{"GIT_AUTHOR_DATE", "2020-01-01T00:00:00Z"},
                         {"GIT_COMMITTER_DATE", "2020-01-01T00:00:00Z"}};
        for (User *user : {&twins.plain, &twins.confined}) {
            for (const auto &[name, date] : dates.items())
                user->home.environment.insert(toQString(name), date.get<QString>());
        }
        for (const QString &words : {u"init"_s, u"add ."_s, u"commit -m First"_s})
            twins.run(u"git"_s, u"-C ~/shop "_s + words);
        twins.write(u"shop/readme"_s, "two\n");
        Json variables = dates;
        variables.update(
            {{"MCP_TRANSPORT_TYPE", "stdio"}, {"GIT_BASE_DIR", "$H/shop"}, {"GIT_SIGN_COMMITS", "false"}});
        twins.startPackage("git-mcp-server", npx({u"@cyanheads/git-mcp-server"_s}, {{"env", variables}}),
                           u"--program git --program /usr/lib/git-core --git-identity --write ~/shop/.git"_s);

        const auto ask = [&](const char *function, Json arguments) {
            arguments["path"] = "$H/shop";
            return twins.ask(function, arguments);
        };
        VERIFY_CONTAINS(ask("git_status", Json::object()), u"readme"_s);
        VERIFY_CONTAINS(ask("git_diff", Json::object()), u"+two"_s);
        ask("git_checkout", {{"target", "idea"}, {"createBranch", true}});
        ask("git_add", {{"paths", {"readme"}}});
        ask("git_commit", {{"message", "Second"}});
        ask("git_checkout", {{"target", "main"}});
        ask("git_merge", {{"branch", "idea"}});
        ask("git_tag", {{"mode", "create"}, {"tagName", "v1"}});
        VERIFY_CONTAINS(ask("git_log", Json::object()), u"Second"_s);
        QCOMPARE(twins.confined.home.read(u"shop/readme"_s), "two\n");
        twins.compareFiles(u"shop/.git/refs"_s);
        twins.compareFiles(u"shop/.git/objects"_s);
    }

    void sqlite_data()
    {
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("file");
        QTest::newRow("at the top of the home") << u"file://$H/notes.db"_s << u"notes.db"_s;
        QTest::newRow("from the working folder") << u"file:./data/app.db"_s << u"shop/data/app.db"_s;
    }

    void sqlite()
    {
        QFETCH(const QString, url);
        QFETCH(const QString, file);
        Twins twins;
        twins.varying.setPattern(uR"(\d+ ?ms)"_s);
        twins.write(u"shop/readme"_s, "");
        twins.write(file, "");
        twins.startPackage("mcp-libsql", npx({u"@xexr/mcp-libsql"_s, u"--url"_s, url}, {{"cwd", "$H/shop"}}));

        twins.ask("create-table", {{"query", "CREATE TABLE notes (words TEXT)"}});
        twins.ask("write-query", {{"query", "INSERT INTO notes (words) VALUES ('rain')"}});
        VERIFY_CONTAINS(twins.ask("read-query", {{"query", "SELECT words FROM notes"}}), u"rain"_s);
        QVERIFY(twins.confined.home.read(file).contains("rain"));
        QCOMPARE(twins.confined.home.read(file), twins.plain.home.read(file));
    }

    void eslint()
    {
        Twins twins;
        twins.write(u"shop/eslint.config.mjs"_s,
                    "export default [{ rules: { 'no-unused-vars': 'error' } }];\n");
        twins.write(u"shop/a.js"_s, "const unused = 1;\n");
        twins.startPackage("mcp", npx({u"@eslint/mcp@latest"_s}, {{"cwd", "$H/shop"}}));
        const Json files{{"filePaths", {"$H/shop/a.js"}}};

        const QString refused = twins.confined.ask("lint-files", files);
        VERIFY_CONTAINS(refused, u"glovebox grant twin --project $H/shop --read $H/shop"_s);
        VERIFY_OK(twins.confined.home.glovebox(u"grant twin --project ~/shop --read ~/shop"_s));
        VERIFY_CONTAINS(twins.ask("lint-files", files), u"no-unused-vars"_s);
        twins.compareFiles(u"shop"_s);
    }

    void playwright()
    {
        const QString chromium = u"/usr/lib/chromium/chromium"_s;
        if (!QFile::exists(chromium))
            SKIP_BECAUSE("This needs Debian's package “chromium”.");
        Twins twins;
        twins.write(u"shop/readme"_s, "");
        // Where each keeps its output is named after the time.
        twins.varying.setPattern(uR"(\]\([^)]*\)|(?<=save it as )\S+|(?<=path: )'[^']*')"_s);
        const Json entry = npx({u"@playwright/mcp@latest"_s}, {{"cwd", "$H/shop"}});
        const Json direct{{"command", built(u"tests/node/node_modules/.bin/playwright-mcp"_s)},
                          {"args", {"--headless", "--no-sandbox", "--executable-path", chromium}},
                          {"cwd", "$H/shop"}};
        const auto registry = startNpmRegistry(twins.confined.home);
        twins.start(direct, entry);

        VERIFY_CONTAINS(
            twins.ask("browser_navigate", {{"url", "data:text/html,<title>Rain</title><b>drawn</b>"}}),
            u"Page Title: Rain"_s);
        VERIFY_CONTAINS(twins.ask("browser_snapshot"), u"drawn"_s);
        const auto pictureOf = [](const User &user) {
            const QString answer = user.session->ask("browser_take_screenshot");
            const QString named = QRegularExpression(uR"(\]\((.*\.png)\))"_s).match(answer).captured(1);
            return readFile(QDir(user.home.path(u"shop"_s)).absoluteFilePath(named), 1 << 24)
                .value_or(answer.toUtf8());
        };
        const QByteArray picture = pictureOf(twins.confined);
        QVERIFY2(picture.startsWith("\x89PNG"), picture.constData());
        QCOMPARE(picture, pictureOf(twins.plain));
    }

    void thePythonSdkInAFolderWithKeys()
    {
        if (lacksUv())
            SKIP_BECAUSE(whyNoUv);
        Twins twins;
        twins.write(u"server/main.py"_s, readFile(built(u"tests/fixtures/sdk-server.py"_s), 1 << 20).value());
        twins.write(u"shop/.env"_s, "TOKEN=hunter2\n");
        const Json entry{{"command", built(u"tests/python/bin/python3"_s)},
                         {"args", {"$H/server/main.py", "$H/shop"}},
                         {"cwd", "$H/shop"}};
        twins.start(entry, entry);
        QCOMPARE(twins.ask("add", {{"a", 2}, {"b", 3}}), u"5"_s);
        QCOMPARE(twins.ask("exists", {{"path", ".env"}}), u"true"_s);
        twins.compareFiles(u"shop"_s);
    }

    void aProjectThatUvEnters()
    {
        if (lacksUv())
            SKIP_BECAUSE(whyNoUv);
        Twins twins;
        twins.write(u"server/main.py"_s, readFile(built(u"tests/fixtures/toy-server.py"_s), 1 << 20).value());
        twins.write(u"server/data/forecast"_s, "rain");
        twins.write(u"shop/readme"_s, "");
        const QString uv = built(u"tests/python/bin/uv"_s);
        twins.run(uv, u"venv --offline --python /usr/bin/python3 ~/server/.venv"_s);
        const Json entry{
            {"command", uv}, {"args", {"--directory", "$H/server", "run", "main.py"}}, {"cwd", "$H/shop"}};
        twins.start(entry, entry);
        QCOMPARE(twins.ask("read", {{"path", "data/forecast"}}), u"rain"_s);
    }
};

GLOVEBOX_TEST(TwinsTest);
#include "twins_test.moc"
