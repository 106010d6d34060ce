#include "base/files.h"
#include "model/policy.h"
#include "support/packing.h"

#include <QDir>

#include <filesystem>

using namespace glovebox;
using namespace glovebox::testing;

/// The store, and changes of version.
class UpdateTest : public QObject {
    Q_OBJECT

    static Json infoOn(const TestHome &home) { return home.glovebox(u"info toy --json"_s).json(); }
    static QString versionOf(const TestHome &home) { return textAt(infoOn(home), "version"); }
    static qsizetype storedVersions(const TestHome &home)
    {
        return QDir(home.locations().code()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size();
    }

    /// Publishes a version in the toy's folder. Its file "version" says which.
    static QString publish(const TestHome &home, const QString &version, Json patch = Json::object())
    {
        patch["version"] = version;
        home.write(u"../bundles/toy/version"_s, version.toUtf8());
        return home.toyBundle(u"toy"_s, {}, patch);
    }

    static void editServer(const TestHome &home, const QByteArray &before, const QByteArray &after)
    {
        const QString path = u"../bundles/toy/server.js"_s;
        home.write(path, home.read(path).replace(before, after));
    }

    static QString runningVersion(const TestHome &home)
    {
        const Ran ran = home.call(u"toy"_s, u"read"_s, {{"path", "/.glovebox/tool/version"}});
        return ran.output.trimmed() + ran.errors;
    }

private slots:
    void aToolWhoseFilesHaveChangedDoesNotStart_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("cause");
        QTest::newRow("same size and time")
            << u"cp -p version ../../was; printf 9 1<>version; touch -r ../../was version"_s
            << u"version has changed"_s;
        QTest::newRow("added") << u"touch extra.js"_s << u"extra.js was added"_s;
        QTest::newRow("removed") << u"rm version"_s << u"version is missing"_s;
        QTest::newRow("made executable") << u"chmod +x version"_s << u"version has changed"_s;
        QTest::newRow("all gone") << u"rm -r $PWD"_s << u"folder is gone"_s;
    }

    void aToolWhoseFilesHaveChangedDoesNotStart()
    {
        QFETCH(const QString, change);
        QFETCH(const QString, cause);
        const TestHome home;
        publish(home, u"1"_s);
        editServer(home, "const mode", "fs.writeFileSync(`${os.homedir()}/ran`, ''); const mode");
        VERIFY_OK(home.glovebox(u"install --yes ~/../bundles/toy"_s));
        VERIFY_OK(home.run(u"sh"_s, {u"-ec"_s, u"cd \"$0\"; "_s + change, home.codeOf(u"toy"_s)}));

        const Ran refused = home.glovebox(u"run toy"_s);
        QCOMPARE(refused.status, 125);
        VERIFY_CONTAINS(refused.errors, cause);
        const QString marker = home.locations().privateHome(u"toy"_s) + u"/ran"_s;
        QVERIFY(!QFile::exists(marker));
        QCOMPARE(home.glovebox(u"info toy --verify"_s).status, 1);

        VERIFY_CONTAINS(home.glovebox(u"update toy"_s).output, u"are put back"_s);
        VERIFY_CONTAINS(home.glovebox(u"update toy"_s).output, u"is up to date"_s);
        QCOMPARE(runningVersion(home), u"1"_s);
        QVERIFY(QFile::exists(marker));
        VERIFY_CONTAINS(home.glovebox(u"info toy --verify"_s).output, u"Verified"_s);
    }

    void aRestoredBackupStarts()
    {
        const TestHome home;
        VERIFY_OK(home.glovebox(u"install --yes"_s, {publish(home, u"1"_s)}));
        VERIFY_OK(home.run(u"sh"_s, {u"-ec"_s, u"cp -r .local backup; rm -r .local; mv backup .local"_s}));
        QCOMPARE(runningVersion(home), u"1"_s);
    }

    void anUpdateShowsWhatChangedAndAsksOnlyForWhatGrew()
    {
        const TestHome home;
        VERIFY_OK(home.glovebox(
            u"install --yes"_s,
            {publish(home, u"1"_s, requesting({{"net", Json::array({"a.test", "b.test", "old.test"})}}))}));
        VERIFY_OK(home.glovebox(u"revoke toy --net b.test"_s));
        publish(home, u"2"_s,
                requesting({{"net", Json::array({"a.test", "b.test"})}, {"limits", {{"memory", "400M"}}}}));
        editServer(home, "  sleep: (", "  nap: (");
        const Ran quiet = home.glovebox(u"update toy"_s);
        VERIFY_OK(quiet);
        for (const char *part : {"1 → 2", "asks for nothing new", "takes away:\n  Connect to old.test",
                                 "New functions: nap", "gone: sleep"})
            VERIFY_CONTAINS(quiet.output, QString::fromUtf8(part));

        publish(home, u"3"_s,
                requesting(
                    {{"net", Json::array({"a.test", "b.test", "c.test"})}, {"limits", {{"memory", "8G"}}}}));
        const Ran asked = home.glovebox(u"update toy"_s);
        VERIFY_CONTAINS(asked.output, u"also asks for:\n  Connect to c.test\n  Memory: 8 GiB\n"_s);
        QCOMPARE(asked.status, 1);
        QCOMPARE(runningVersion(home), u"2"_s);

        VERIFY_OK(home.glovebox(u"grant toy --memory 300M"_s));
        const auto before = infoOn(home).at("granted").get<Policy>();
        VERIFY_OK(home.glovebox(u"update toy --yes"_s));
        const auto after = infoOn(home).at("granted").get<Policy>();
        QCOMPARE(after.summary(), u"3 hosts"_s);
        QCOMPARE(runningVersion(home), u"3"_s);

        VERIFY_OK(home.glovebox(u"rollback toy"_s));
        QCOMPARE(runningVersion(home), u"2"_s);
        QCOMPARE(infoOn(home).at("granted").get<Policy>().grants, before.grants);
        QCOMPARE(infoOn(home).at("granted").get<Policy>().limits, before.limits);
        VERIFY_OK(home.glovebox(u"rollback toy"_s));
        QCOMPARE(infoOn(home).at("granted").get<Policy>(), after);
    }

    void aVersionThatDoesNotInitializeIsRejected()
    {
        const TestHome home;
        VERIFY_OK(home.glovebox(u"install --yes"_s, {publish(home, u"1"_s)}));
        VERIFY_OK(home.call(u"toy"_s, u"write"_s, {{"path", "~/data"}, {"text", "kept"}}));
        publish(home, u"2"_s);
        home.write(u"../bundles/toy/server.js"_s, "if (process.argv.includes('--help')) process.exit(0);\n"
                                                  "require('fs').writeFileSync(process.env.HOME + '/data', "
                                                  "'spoilt'); require('dependency').gone();");
        const Ran rejected = home.glovebox(u"update toy"_s);
        VERIFY_CONTAINS(rejected.errors, u"did not answer “initialize”"_s);
        VERIFY_CONTAINS(rejected.errors, u"Cannot find module 'dependency'"_s);
        QCOMPARE(runningVersion(home), u"1"_s);
        QCOMPARE(home.call(u"toy"_s, u"read"_s, {{"path", "~/data"}}).output.trimmed(), u"kept"_s);
        QCOMPARE(storedVersions(home), 1);
        QCOMPARE(home.snapshot(u".local/share/glovebox/staging"_s), QStringList());
        VERIFY_CONTAINS(home.glovebox(u"rollback toy"_s).errors, u"no earlier version"_s);
    }

    void anUnapprovedToolIsNotStartedByAnUpdate()
    {
        const TestHome home;
        VERIFY_OK(home.glovebox(u"install"_s, {publish(home, u"1"_s)}));
        publish(home, u"2"_s, requesting({{"subprocess", true}}));
        home.write(u"../bundles/toy/server.js"_s, "throw new Error('started')");
        VERIFY_OK(home.glovebox(u"update toy --yes"_s));
        QCOMPARE(versionOf(home) + u' ' + textAt(infoOn(home), "state"), u"2 unapproved"_s);
        QVERIFY(infoOn(home).at("granted").get<Policy>().isEmpty());
        VERIFY_OK(home.glovebox(u"approve toy --yes"_s));
        VERIFY_CONTAINS(home.glovebox(u"rollback toy"_s).errors, u"no earlier version"_s);
    }

    void aSecretThatTheNewVersionNeedsComesWithTheUpdate()
    {
        const TestHome home;
        VERIFY_OK(home.glovebox(u"install --yes"_s, {publish(home, u"1"_s)}));
        publish(home, u"2"_s,
                {{"user_config", {{"token", {{"type", "string"}, {"sensitive", true}, {"required", true}}}}},
                 {"server",
                  {{"mcp_config",
                    {{"args", Json::array({"${__dirname}/server.js"})},
                     {"env", {{"TOKEN", "${user_config.token}"}}}}}}}});
        VERIFY_CONTAINS(home.glovebox(u"update toy"_s).errors, u"needs its setting"_s);
        VERIFY_OK(home.glovebox(u"update toy --set token=sesame"_s));
        QCOMPARE(runningVersion(home), u"2"_s);
        QVERIFY(infoOn(home).at("secrets").contains("token"));
        QVERIFY(!home.snapshot({}).join(u' ').contains(u"sesame"));
    }

    void aHomeThatNamesTheWrongFolderLosesNothing()
    {
        const TestHome home;
        for (const QString &folder : {u"code"_s, u"staging"_s, u"runs"_s})
            home.write(u"work/%1/mine/file"_s.arg(folder), "kept");
        VERIFY_OK(home.glovebox(u"--home ~/work install --yes"_s, {publish(home, u"1"_s)}));
        VERIFY_OK(home.glovebox(u"--home ~/work call toy describe"_s));
        VERIFY_OK(home.glovebox(u"--home ~/work remove toy"_s));
        for (const QString &folder : {u"code"_s, u"staging"_s, u"runs"_s})
            QCOMPARE(home.read(u"work/%1/mine/file"_s.arg(folder)), "kept");
    }

    void filesAreSharedKeptForRunsAndClearedAway()
    {
        const TestHome home;
        VERIFY_OK(home.glovebox(u"install --yes"_s, {publish(home, u"1"_s)}));
        VERIFY_OK(home.glovebox(u"install ~/../bundles/toy --name twin"_s));
        QCOMPARE(storedVersions(home), 1);
        VERIFY_OK(home.glovebox(u"remove twin --delete --yes"_s));
        const QString first = home.path(home.codeOf(u"toy"_s));

        const auto run = home.start(gloveboxProgram(), {u"run"_s, u"toy"_s});
        QTRY_VERIFY_WITH_TIMEOUT(!home.events(u"toy"_s, u"enforcement"_s).isEmpty(), timeoutMillis);
        // Stopped, so that it cannot move on to a later version.
        const auto signal = [&](const QString &name) {
            return home.run(u"kill"_s, {name, QString::number(run->processId())});
        };
        VERIFY_OK(signal(u"-STOP"_s));
        for (const QString &version : {u"2"_s, u"3"_s}) {
            publish(home, version);
            VERIFY_OK(home.glovebox(u"update toy"_s));
        }
        QCOMPARE(readFile(first + u"/version"_s, 10).value_or(""), "1");
        QVERIFY(std::filesystem::equivalent((first + u"/server.js"_s).toStdString(),
                                            home.path(home.codeOf(u"toy"_s) + u"server.js"_s).toStdString()));
        run->kill();
        finish(*run);
        VERIFY_OK(home.glovebox(u"list"_s));
        QCOMPARE(storedVersions(home), 2);
        QCOMPARE(runningVersion(home), u"3"_s);
        VERIFY_OK(home.glovebox(u"remove toy --delete --yes"_s));
        QCOMPARE(home.leftovers(), QStringList());
    }

    void aKillAtAnyStepLeavesTheOldStateOrTheNew_data()
    {
        QTest::addColumn<bool>("updating");
        QTest::newRow("install") << false;
        QTest::newRow("update") << true;
    }

    /// What is stored changes only by renames, so it is killed before each of those in turn.
    void aKillAtAnyStepLeavesTheOldStateOrTheNew()
    {
        QFETCH(const bool, updating);
        int kills = 0;
        for (bool finished = false; !finished; ++kills) {
            const TestHome home;
            if (updating)
                VERIFY_OK(home.glovebox(u"install --yes"_s, {publish(home, u"1"_s)}));
            const QString bundle = pack(home, u"toy.mcpb"_s, entriesOf(publish(home, u"2"_s)));
            const QStringList command = updating ? QStringList{u"update"_s, u"toy"_s, bundle}
                                                 : QStringList{u"install"_s, u"--yes"_s, bundle};
            const Ran ran = home.run(built(u"tests/kill-at-rename"_s),
                                     QStringList{QString::number(kills), gloveboxProgram()} + command);
            finished = ran.status == 0;
            QVERIFY2(finished || ran.status == 137, qPrintable(ran.errors));

            const Json tools = home.glovebox(u"list --json"_s).json().at("tools");
            QCOMPARE(home.snapshot(u".local/share/glovebox/staging"_s), QStringList());
            if (tools.empty()) {
                QVERIFY(!updating && !finished);
                QCOMPARE(home.leftovers(), QStringList());
                continue;
            }
            VERIFY_OK(home.glovebox(u"info toy --verify"_s));
            QCOMPARE(home.read(home.codeOf(u"toy"_s) + u"version"_s), versionOf(home).toUtf8());
            QCOMPARE(storedVersions(home), updating && versionOf(home) == u'2' ? 2 : 1);
        }
        QVERIFY(kills > 5);
    }
};

GLOVEBOX_TEST(UpdateTest);
#include "update_test.moc"
