#include "base/paths.h"
#include "clients/entry.h"
#include "clients/known_clients.h"
#include "clients/recipe.h"
#include "install/python/package_index.h"
#include "model/approval.h"
#include "plan/in_place.h"
#include "plan/planner.h"
#include "plan/runtime_finder.h"
#include "profiles/access_list.h"
#include "profiles/seatbelt.h"
#include "profiles/windows_command.h"
#include "sandbox/explainer.h"
#include "store/preferences.h"
#include "support/runner.h"
#include "support/test_home.h"

using namespace glovebox;
using namespace glovebox::testing;
using namespace std::string_literals;

/// What the supervisor decides on macOS and Windows, where each path stays where it is.
class InPlaceTest : public QObject {
    Q_OBJECT

    using Kind = ViewEntry::Kind;
    using Access = ViewEntry::Access;
    using Texts = std::vector<std::string>;

    /// As the planner makes it, for a user whose whole home folder is granted, with the state hidden in it.
    static LaunchPlan movedPlan(const std::string &home, const std::string &program)
    {
        return {.command = {program, "/.glovebox/tool/index.js", "--data=/.glovebox/home/db",
                            "/.glovebox/toolbox", "/x/.glovebox/tool"},
                .environment = {"HOME=/.glovebox/home", "TMPDIR=/tmp",
                                "SSL_CERT_FILE=/.glovebox/authorities.pem", "Https_Proxy=http://company"},
                .workingFolder = "/.glovebox/home",
                .view = {{Kind::Text, "/.glovebox/authorities.pem", "PEM"},
                         {Kind::Host, "/.glovebox/home", home + "/state/homes/t", Access::Write},
                         {Kind::Text, "/.glovebox/npmrc", ""},
                         {Kind::Host, "/.glovebox/tool", home + "/state/code/0", Access::Read, true},
                         {Kind::Host, home, home, Access::Read, true},
                         {Kind::Text, home + "/.netrc"},
                         {Kind::Empty, home + "/state"},
                         {Kind::Text, "/etc/gitconfig", "[user]"},
                         {Kind::Link, "/link", home}}};
    }

    static InPlacePlan placed(const std::string &home, const std::string &program, System system)
    {
        const QString run = toQString(home) + u"/state/runs/1"_s;
        return InPlacePlan::of(movedPlan(home, program), system, {run + u"/given"_s, run + u"/tmp"_s},
                               {{u"HTTPS_PROXY"_s, u"http://broker"_s}});
    }

    static bool has(const Texts &texts, const std::string &text)
    {
        return std::ranges::count(texts, text) == 1;
    }

    static Locations on(System system, const TestHome &home)
    {
        Locations locations = home.locations();
        locations.system = system;
        return locations;
    }

private slots:
    void aPlanForMacOsNamesOnlyRealPaths()
    {
        // The last has one of the names that are replaced within it.
        for (const std::string &home :
             {"/Users/ann"s, "/Users/Zoë \"z\" (1) $x;\n家"s, "/Users/a /.glovebox/tool"s}) {
            const auto [plan, files] = placed(home, "/opt/homebrew/bin/node", System::MacOs);
            const std::string state = home + "/state";
            QCOMPARE(plan.command,
                     (Texts{"/opt/homebrew/bin/node", state + "/code/0/index.js",
                            "--data=" + state + "/homes/t/db", "/.glovebox/toolbox", "/x/.glovebox/tool"}));
            QCOMPARE(plan.workingFolder, state + "/homes/t");
            QCOMPARE(
                plan.environment,
                (Texts{"HOME=" + state + "/homes/t",
                       "SSL_CERT_FILE=" + state + "/runs/1/given/authorities.pem",
                       "Https_Proxy=http://company", "GIT_CONFIG_SYSTEM=" + state + "/runs/1/given/gitconfig",
                       "HTTPS_PROXY=http://broker", "TMPDIR=" + state + "/runs/1/tmp"}));
            const QString given = toQString(state) + u"/runs/1/given/"_s;
            QCOMPARE(files, (QMap<QString, QByteArray>{{given + u"authorities.pem"_s, "PEM"},
                                                       {given + u"gitconfig"_s, "[user]"},
                                                       {given + u"npmrc"_s, ""}}));

            // In Seatbelt the last rule counts, so the tool's own folders must follow the cover on the state.
            Texts paths;
            for (const ViewEntry &entry : plan.view)
                paths.push_back(entry.path.substr(home.size()));
            QCOMPARE(paths, (Texts{"", "/.netrc", "/state", "/state/code/0", "/state/homes/t",
                                   "/state/runs/1/given", "/state/runs/1/tmp"}));
            VERIFY_OK(SeatbeltProfile::of(plan));
            QVERIFY(!SeatbeltProfile::of(movedPlan(home, "/bin/sh")));
        }
    }

    void aPlanForWindowsHasItsEntriesAndVariables()
    {
        const std::string home = "C:/Users/Zoë & Co (1) %TEMP% 家";
        const std::string native = R"(C:\Users\Zoë & Co (1) %TEMP% 家\state)";
        const LaunchPlan plan = placed(home, "C:/Program Files/nodejs/node.exe", System::Windows).plan;
        QVERIFY(windowsCommandLine(plan.command)
                    .value()
                    .starts_with("\"C:\\Program Files\\nodejs\\node.exe\" \"" + home
                                 + "/state/code/0/index.js\""));
        QCOMPARE(plan.workingFolder, native + R"(\homes\t)");
        for (const std::string &variable :
             {"HOME=" + native + R"(\homes\t)", "TEMP=" + native + R"(\runs\1\tmp)",
              "HTTPS_PROXY=http://broker"s})
            QVERIFY2(has(plan.environment, variable), variable.c_str());
        // There it would be the same variable.
        QVERIFY(!has(plan.environment, "Https_Proxy=http://company"));
        using enum FileAccess;
        QCOMPARE(accessListOf(plan.view), (AccessList{{home, Read},
                                                      {home + "/.netrc", Hidden},
                                                      {home + "/state", Hidden},
                                                      {home + "/state/code/0", Read},
                                                      {home + "/state/homes/t", Write},
                                                      {home + "/state/runs/1/given", Read},
                                                      {home + "/state/runs/1/tmp", Write}}));
    }

    // On Windows this decides whether a launch walks a tree, and whether a project's grant reaches other
    // runs.
    void aToolsStandingViewIsThatOfItsRunsOutsideProjects()
    {
        const TestHome home;
        const QString project = home.makeFolder(u"project"_s);
        home.makeFolder(u"notes/.git"_s);
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"grant toy --write ~/notes"_s));
        VERIFY_OK(home.glovebox(u"grant toy --project ~/project --write ~/project"_s));
        const Store store(home.locations());
        const Tool tool = store.load(u"toy"_s).value();
        const Planner planner = Planner::load(store).value();
        const auto viewFrom = [&](const QString &folder) {
            return planner.planTool(tool, {.workingFolder = folder}).value().plan.view;
        };
        QVERIFY(planner.standingView(tool).value() == viewFrom(home.path()));
        QVERIFY(planner.standingView(tool).value() != viewFrom(project));
    }

    void onlyTheUserAcceptsAGap()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s, {}, requesting({{"accept-gap", {"network"}}})));
        const Store store(on(System::MacOs, home));
        Tool tool = store.load(u"toy"_s).value();
        const Planner planner = Planner::load(store).value();
        QVERIFY(planner.planTool(tool, {}).value().plan.acceptedGaps.empty());

        tool.policy.add(
            vetGrant(parseGrant(Grant::Kind::Gap, u"network"_s, {}).value(), planner.protectedPaths())
                .value());
        QCOMPARE(planner.planTool(tool, {}).value().plan.acceptedGaps, std::vector{Control::Network});
        VERIFY_CONTAINS(home.glovebox(u"grant toy --accept-gap memory"_s).errors,
                        u"Write filesystem or network."_s);
        VERIFY_CONTAINS(home.glovebox(u"grant toy --accept-gap network"_s).errors, u"no gap to accept"_s);
    }

    void noGapOpensWhatTheAdministratorForbids()
    {
        const Grant inFiles{Grant::Kind::Gap, u"filesystem"_s};
        const Grant inNetwork{Grant::Kind::Gap, u"network"_s};
        const AdminPolicy ofPaths{.forbiddenPaths = {u"/srv"_s}};
        const AdminPolicy ofHosts{.forbiddenHosts = {{Grant::Kind::Never, u"far.test"_s}}};
        QVERIFY(!ofPaths.checkGrant(inFiles) && ofPaths.checkGrant(inNetwork));
        QVERIFY(ofHosts.checkGrant(inFiles) && !ofHosts.checkGrant(inNetwork));
    }

    void aToolsOwnFoldersAreNotRefusalsWhereTheyStayInPlace()
    {
        const TestHome home;
        const LaunchPlan plan{.view = {{ViewEntry::Kind::Host, "/.glovebox/home", "/state/homes/toy",
                                        ViewEntry::Access::Write}}};
        const QString own = u"/state/homes/toy/notes"_s;
        QVERIFY(Explainer(plan, {on(System::Linux, home), {}}).lacks(own, true));
        QVERIFY(!Explainer(plan, {on(System::MacOs, home), {}}).lacks(own, true));
    }

    void eachSystemsOwnPlacesAreProtected()
    {
        const TestHome home;
        const auto grantOn = [](const QString &path, Grant::Kind kind = Grant::Kind::Read) {
            return Grant{kind, path, path};
        };
        const ProtectedPaths mac(on(System::MacOs, home), {});
        const ProtectedPaths windows(on(System::Windows, home), {});
        const Grant keychains = grantOn(home.path(u"Library/Keychains"_s));
        const Grant keys = grantOn(home.path(u"AppData/Roaming/Microsoft/Protect/S-1"_s));
        QVERIFY(mac.namesCredentials(keychains) && !mac.namesCredentials(keys));
        QVERIFY(windows.namesCredentials(keys) && !windows.namesCredentials(keychains));
        QVERIFY(mac.namesProtectedPlace(grantOn(home.path(u"Library/LaunchAgents"_s), Grant::Kind::Write)));
        QVERIFY(windows.namesProtectedPlace(
            grantOn(home.path(u"AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Startup"_s),
                    Grant::Kind::Write)));
        QVERIFY(!mac.check(grantOn(u"/private/tmp"_s)) && !mac.check(grantOn(u"/private"_s))
                && mac.check(grantOn(u"/private/tmp/work"_s)));
        for (const QString &alias :
             {u"/.nofollow"_s, u"/.Resolve/1"_s, u"/.vol/1/2"_s, u"/System/Volumes/Data"_s})
            QVERIFY(!mac.check(grantOn(alias + home.path())));
        QVERIFY(!windows.check(grantOn(u"D:/"_s)) && !windows.check(grantOn(u"//./pipe/x"_s))
                && windows.check(grantOn(u"D:/work"_s)));
    }

    void aPathOnWindowsNeedsItsDriveOrServer()
    {
        for (const QStringView path :
             {QStringView(u"C:/x"), QStringView(u"c:\\"), QStringView(u"\\\\server\\share")})
            QVERIFY(isAbsolute(path, System::Windows) && !isAbsolute(path, System::MacOs));
        for (const char16_t *path : {u"", u"C:", u"C:x", u"/x", u"\\x", u"x/y", u"npm:/x"})
            QVERIFY(!isAbsolute(path, System::Windows));
        QCOMPARE(parentOf(parentOf(u"D:/x"_s)), u"/"_s);
    }

    void clientsFilesAreWhereEachSystemHasThem()
    {
        const Locations mac{.home = u"/Users/a b"_s,
                            .config = u"/Users/a b/Library/Application Support"_s,
                            .system = System::MacOs};
        const Locations windows{.home = u"C:/Users/a"_s,
                                .config = u"C:/Users/a/AppData/Roaming"_s,
                                .programs = u"C:/G/bin"_s,
                                .system = System::Windows};
        const auto fileOf = [](const Locations &locations, const char *client) {
            return fileOfClient(locations, toQString(client)).value().path;
        };
        QCOMPARE(fileOf(mac, "claude-desktop"),
                 u"/Users/a b/Library/Application Support/Claude/claude_desktop_config.json"_s);
        QCOMPARE(fileOf(mac, "vscode"), u"/Users/a b/Library/Application Support/Code/User/mcp.json"_s);
        QCOMPARE(fileOf(mac, "zed"), u"/Users/a b/.config/zed/settings.json"_s);
        QCOMPARE(fileOf(windows, "claude-desktop"),
                 u"C:/Users/a/AppData/Roaming/Claude/claude_desktop_config.json"_s);
        QCOMPARE(fileOf(windows, "zed"), u"C:/Users/a/AppData/Roaming/Zed/settings.json"_s);
        QCOMPARE(fileOf(windows, "cursor"), u"C:/Users/a/.cursor/mcp.json"_s);
        QCOMPARE(windows.commandLine(), u"C:/G/bin/glovebox.exe"_s);

        Entry entry;
        entry.command = uR"(C:\G\bin\glovebox.exe)"_s;
        entry.arguments = QStringList{u"run"_s, u"files"_s};
        QVERIFY(entry.gloveboxCall());
        entry.command = u"cmd"_s;
        entry.arguments = QStringList{u"/c"_s, u"npx"_s, u"-y"_s, u"a-server"_s};
        QCOMPARE(Recipe::of(entry, windows).value().source, u"npm:a-server"_s);
        QVERIFY(Recipe::of(entry, mac).value_or(Recipe()).source != u"npm:a-server");
        entry.command = u"CMD.EXE"_s;
        entry.arguments = QStringList{u"/C"_s, u"npx.cmd"_s, u"-y"_s, u"a-server"_s};
        QCOMPARE(Recipe::of(entry, windows).value().source, u"npm:a-server"_s);
        entry.arguments = QStringList{u"/c"_s, u"uvx"_s, u"a-server"_s};
        QCOMPARE(Recipe::of(entry, windows).value().source, u"pypi:a-server"_s);
    }

    void gitsSettingsAreHiddenIfTheyHoldCredentials()
    {
        const TestHome home;
        const QByteArray token = "[remote \"a\"]\n\turl = https://me:token@git.test/a\n";
        const QByteArray plain = "# A comment\n[remote \"a\"]\n\turl = https://git.test/a\n";
        const QStringList hidden{home.write(u"p/.git/modules/m/config"_s, token),
                                 home.write(u"p/.gitconfig"_s, token),
                                 home.write(u"p/a/.git/config"_s, token)};
        home.write(u"p/.git/config"_s, plain);
        home.write(u"p/.git/modules/m/HEAD"_s, {});
        home.makeFolder(u"p/.git/modules/m/objects"_s);
        const Grant project{Grant::Kind::Read, home.path(u"p"_s), home.path(u"p"_s)};
        QStringList found;
        for (const Protection &place :
             ProtectedPaths(on(System::Windows, home), {}).survey({project}).places) {
            if (place.hides() && isWithin(place.path, project.resolved)
                && presenceOf(place.path) == Presence::File)
                found << place.path;
        }
        found.sort();
        QCOMPARE(found, hidden);
    }

    void theGapsOfThePreferencesAreNoGrantsOfAnyOtherKindAndNothingOnLinux()
    {
        const TestHome home;
        const Grant gap{Grant::Kind::Gap, u"network"_s};
        VERIFY_OK(Preferences::modify(home.locations(), [&](Preferences &preferences) -> Result<> {
            preferences.gaps.grants = {gap, {Grant::Kind::Subprocess}};
            return {};
        }));
        QCOMPARE(Store(on(System::Windows, home)).acceptedGaps().value().grants, QList{gap});
        QVERIFY(Store(on(System::Linux, home)).acceptedGaps().value().isEmpty());
    }

    void aPrivateIndexIsFoundWhereEachSystemNamesIt()
    {
        const auto indexOn = [](System system, const QString &file, const QByteArray &text) {
            const TestHome home;
            home.write(file, text);
            Locations locations = on(system, home);
            locations.config = home.path(u"Config"_s);
            return PackageIndex::configured(locations, {}).value().url;
        };
        const QByteArray ofPip = "[global]\r\nindex-url = https://index.test\r\n";
        QCOMPARE(indexOn(System::Windows, u"Config/pip/pip.ini"_s, ofPip), u"https://index.test"_s);
        QCOMPARE(indexOn(System::MacOs, u".config/pip/pip.conf"_s, ofPip), u"https://index.test"_s);
        QCOMPARE(indexOn(System::MacOs, u".config/uv/uv.toml"_s, "index-url = 'https://index.test'"),
                 u"https://index.test"_s);
    }

    void aNameIsPlainUnlessWindowsTakesItForAnother()
    {
        for (const QString &name : u"a:b|a\\b|nul|NUL.txt|com1 .x|a.|a |..|a*"_s.split(u'|'))
            QVERIFY2(!isPlainName(name, System::Windows) && isPlainName(name, System::Linux),
                     qPrintable(name));
        for (const QString &name : u".env|null|console.js|com10|a b|Zoë"_s.split(u'|'))
            QVERIFY2(isPlainName(name, System::Windows), qPrintable(name));
    }

    void aRuntimeBringsItsOwnFolders()
    {
        const TestHome home;
        const auto program = [&](const QString &relative) {
            const QString path = home.write(relative, "");
            QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
            return path;
        };
        const auto foldersOf = [&](System system, const QString &path) {
            return RuntimeFinder(on(system, home), {}).find(path).value().folders;
        };
        const QString node = program(u"nvm/v22/node.exe"_s);
        QCOMPARE(foldersOf(System::Windows, node), (QStringList{node, parentOf(node)}));
        const QString loose = program(u"node.exe"_s);
        QCOMPARE(foldersOf(System::Windows, loose), QStringList{loose});

        const QString python = program(u"Python.framework/Versions/3.13/bin/python3.13"_s);
        const QString resources = home.makeFolder(u"Python.framework/Versions/3.13/Resources"_s);
        QCOMPARE(foldersOf(System::MacOs, python), (QStringList{python, parentOf(python), resources}));
    }
};

GLOVEBOX_TEST(InPlaceTest);
#include "in_place_test.moc"
