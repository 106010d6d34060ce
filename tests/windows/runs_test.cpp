#include "base/files.h"
#include "support/packing.h"
#include "support/remote_site.h"
#include "windows/windows_home.h"

using namespace glovebox;
using namespace glovebox::testing;

/// What a run is on Windows.
class WindowsRunsTest : public QObject {
    Q_OBJECT

private slots:
    void whereNothingIsConfinedADefaultRunIsRefused()
    {
        if (!isWine())
            SKIP_BECAUSE("This needs a Windows that confines nothing.");
        const WindowsHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        const Json writing{{"path", home.native(u"written"_s)}, {"text", "x"}};
        VERIFY_CONTAINS(home.call(u"toy"_s, u"write"_s, writing).errors, u"--accept-gap filesystem"_s);
        VERIFY_OK(home.glovebox(u"grant toy --accept-gap filesystem"_s));
        VERIFY_CONTAINS(home.call(u"toy"_s, u"write"_s, writing).errors, u"--accept-gap network"_s);
        QVERIFY(!QFile::exists(home.native(u"written"_s)));
        QCOMPARE(home.run(gloveboxProgram(), {u"exec"_s, u"--"_s, probeProgram(), u"nothing"_s}).status, 125);
        const auto registry = startNpmRegistry(home);
        home.write(WindowsHome::inProfile(u".npmrc"_s), home.read(u".npmrc"_s));
        VERIFY_CONTAINS(home.glovebox(u"install npm:@modelcontextprotocol/server-memory"_s).errors,
                        u"glovebox settings --accept-gaps"_s);

        // The setting is for what comes later.
        VERIFY_OK(home.acceptGapsUnderWine());
        QVERIFY(!home.call(u"toy"_s, u"write"_s, writing).has_value());
        VERIFY_OK(home.glovebox(u"grant toy --accept-gap network"_s));
        VERIFY_OK(home.call(u"toy"_s, u"write"_s, writing));

        const Json report = home.glovebox(u"doctor --json"_s).json();
        QStringList enforced;
        for (const Json &control : report.at("controls")) {
            if (control.at("status") == "enforced")
                enforced << textAt(control, "id");
        }
        QCOMPARE(enforced, QStringList{u"cleanup"_s});
    }

    void aToolHasTheUsersHomeAndTheCallersFolder()
    {
        WindowsHome home;
        VERIFY_OK(home.acceptGapsUnderWine());
        VERIFY_OK(home.installToy(u"toy"_s));
        home.workingFolder = home.makeFolder(WindowsHome::inProfile(u"a project"_s));
        home.environment.insert(u"NOT_GRANTED"_s, u"x"_s);
        const Json seen = home.describeToy().json();
        const Json &variables = seen.at("env");
        QCOMPARE(textAt(seen, "cwd"), home.native(u"a project"_s));
        QCOMPARE(textAt(variables, "USERPROFILE"), home.native({}));
        QCOMPARE(textAt(variables, "HOMEDRIVE") + textAt(variables, "HOMEPATH"), home.native({}));
        QCOMPARE(textAt(variables, "APPDATA"),
                 home.native(u"AppData/Local/Glovebox/homes/toy/AppData/Roaming"_s));
        QVERIFY(QFileInfo(textAt(variables, "APPDATA")).isDir());
        VERIFY_CONTAINS(textAt(variables, "NODE_OPTIONS"),
                        u"--preserve-symlinks-main --max-old-space-size"_s);
        QVERIFY(!variables.contains("NOT_GRANTED"));

        // What it keeps there does not move its home.
        VERIFY_OK(home.call(u"toy"_s, u"write"_s,
                            {{"path", textAt(variables, "APPDATA") + u"\\toy\\data"_s}, {"text", "x"}}));
        QCOMPARE(textAt(home.describeToy().json().at("env"), "USERPROFILE"), home.native({}));
    }

    void aRemoteServerNeedsNoGapAndSetsNoVariableOfTheBridges()
    {
        WindowsHome home;
        const RemoteSite site(home);
        VERIFY_OK(site.install(u"/mcp"_s,
                               {u"--header=X-Key: {SSL_CERT_FILE}"_s, u"--header=X-Proxy: {HTTPS_PROXY}"_s,
                                u"--set=SSL_CERT_FILE=mine"_s, u"--set=HTTPS_PROXY=http://127.0.0.1:1"_s}));
        ClientSession client(home);
        QCOMPARE(answerTo(client, "slow"), u"slow"_s);
        QVERIFY(!QFileInfo::exists(home.native(u"AppData/Local/Glovebox/containers"_s)));
    }

    void aSecretIsInTheCredentialManager()
    {
        const WindowsHome home;
        VERIFY_OK(home.acceptGapsUnderWine());
        VERIFY_OK(home.installToy(u"toy"_s));
        const QString token = u"tøken-4711-\"家\""_s;
        VERIFY_CONTAINS(home.glovebox(u"secret set toy TOKEN"_s, {}, token.toUtf8() + "\r\n").output,
                        u"keychain"_s);
        QCOMPARE(textAt(home.describeToy().json().at("env"), "TOKEN"), token);
        QVERIFY(!home.snapshot(u".."_s).join(u' ').contains(u"-4711-"));
        VERIFY_CONTAINS(home.call(u"toy"_s, u"describe"_s).output, u"[secret]"_s);
        VERIFY_OK(home.glovebox(u"remove toy --yes"_s));
        VERIFY_OK(home.glovebox(u"trash empty --yes"_s));
    }

    void theKillSwitchEndsEveryTreeAndRefusesTheNextRun()
    {
        const WindowsHome home;
        VERIFY_OK(home.acceptGapsUnderWine());
        VERIFY_OK(home.installToy(u"toy"_s, u"stubborn"_s));
        RawClient client(home, u"toy"_s);
        QVERIFY(client.answers());
        const QList<ProcessId> tree = client.tree();
        QVERIFY(tree.size() >= 2);
        VERIFY_OK(home.glovebox(u"kill"_s));
        QTRY_VERIFY(allEnded(tree));
        VERIFY_CONTAINS(home.call(u"toy"_s, u"echo"_s, {{"text", "x"}}).errors, u"kill switch"_s);
        VERIFY_OK(home.glovebox(u"resume"_s));
        VERIFY_OK(home.call(u"toy"_s, u"echo"_s, {{"text", "x"}}));
    }

    void aRefusalIsAnnouncedOnTheDesktop()
    {
        const WindowsHome home;
        VERIFY_OK(home.acceptGapsUnderWine());
        VERIFY_OK(home.glovebox(u"settings --notifications on"_s));
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"grant toy --call-timeout 1s"_s));
        QVERIFY(!home.call(u"toy"_s, u"sleep"_s, {{"millis", 20'000}}).has_value());
        const QString board = home.native(u"AppData/Local/Glovebox/notices/board.json"_s);
        QTRY_VERIFY_WITH_TIMEOUT(member(readJsonFile(board).value_or(Json()), "shownAs") == 1, timeoutMillis);
    }

    void anArchiveCannotNameAStreamADeviceOrAnotherFile()
    {
        const WindowsHome home;
        for (const char *name : {"server.js:stream", "lib/NUL.txt", "manifest.json.", "lib/.. /x"}) {
            Json entries = entriesOf(home.toyBundle(u"toy"_s));
            entries.push_back({{"name", name}, {"text", "x"}});
            VERIFY_CONTAINS(home.glovebox(u"install --yes"_s, {pack(home, u"toy.mcpb"_s, entries)}).errors,
                            u"a name that Windows does not allow"_s);
        }
        VERIFY_CONTAINS(home.glovebox(u"install --name con"_s, {home.toyBundle(u"toy"_s)}).errors,
                        u"cannot be the name"_s);
    }
};

GLOVEBOX_TEST(WindowsRunsTest);
#include "runs_test.moc"
