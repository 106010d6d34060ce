#include "profiles/access_list.h"
#include "profiles/image_imports.h"
#include "profiles/proof.h"
#include "profiles/seatbelt.h"
#include "profiles/windows_command.h"
#include "support/runner.h"

using namespace glovebox;
using namespace std::string_literals;

/// What a plan becomes on macOS and Windows.
class PlatformsTest : public QObject {
    Q_OBJECT

    using Access = ViewEntry::Access;

    static ViewEntry shown(const std::string &path, Access access)
    {
        return {ViewEntry::Kind::Host, path, path, access, access == Access::Read};
    }

    static LaunchPlan planIn(const std::string &project)
    {
        return {.command = {"/opt/tool"},
                .view = {shown(project, Access::Write),
                         shown(project + "/.git", Access::Read),
                         {ViewEntry::Kind::Empty, project + "/a/.ssh"}}};
    }

    /// The last rule about that operation and path, as the one that counts.
    static std::string verdictOn(const SeatbeltProfile &profile, const std::string &operation,
                                 const std::string &path)
    {
        const auto index = std::ranges::find(profile.parameters, path) - profile.parameters.begin();
        const QStringList rules = toQString(profile.text)
                                      .split(u'\n')
                                      .filter(toQString(' ' + operation + " ("))
                                      .filter(u"\"P%1\""_s.arg(index));
        return rules.isEmpty() ? "none" : rules.last().section(u' ', 0, 0).mid(1).toStdString();
    }

    /// The smallest program that imports one library.
    static std::string imageImporting(const std::string &library)
    {
        std::string image(0x300, '\0');
        const auto put = [&](std::size_t offset, const std::string &bytes) {
            image.replace(offset, bytes.size(), bytes);
        };
        put(0, "MZ");
        put(0x3c, "\x40");
        put(0x40, "PE\0\0\x64\x86\1"s);
        put(0x54, "\xf0\0\0\0\x0b\x02"s);
        put(0x58 + 120, "\0\x10"s);
        put(0x148 + 12, "\0\x10\0\0\0\1\0\0\0\2"s);
        put(0x200 + 12, "\x40\x10");
        put(0x240, library);
        return image;
    }

private slots:
    void noPathStandsInAProfilesText()
    {
        const std::string awkward = "/Users/zoë/a \") (allow default) ;\n\\=x";
        const SeatbeltProfile profile = SeatbeltProfile::of(planIn(awkward)).value();
        QCOMPARE(profile.text, SeatbeltProfile::of(planIn("/Users/me/plain")).value().text);
        const std::vector<std::string> words = profile.around({"/opt/tool", "-p"});
        QCOMPARE(words.at(4), "P0=" + awkward);
        QCOMPARE(words.at(words.size() - 3), "--"s);
        QVERIFY(profile.text.starts_with("(version 1)\n(deny default)"));
        int depth = 0;
        for (const QString &line : toQString(profile.text).split(u'\n'))
            depth += line.startsWith(u';') ? 0 : static_cast<int>(line.count(u'(') - line.count(u')'));
        QCOMPARE(depth, 0);
    }

    void protectedPlacesAreCoveredAndCannotBeMoved()
    {
        const SeatbeltProfile profile = SeatbeltProfile::of(planIn("/tmp/p")).value();
        QCOMPARE(verdictOn(profile, "file-write*", "/private/tmp/p"), "allow"s);
        QCOMPARE(verdictOn(profile, "file-map-executable", "/private/tmp/p"), "deny"s);
        QCOMPARE(verdictOn(profile, "file-read*", "/private/tmp/p/.git"), "allow"s);
        QCOMPARE(verdictOn(profile, "file-write*", "/private/tmp/p/.git"), "deny"s);
        QCOMPARE(verdictOn(profile, "file-read*", "/private/tmp/p/a/.ssh"), "deny"s);
        QCOMPARE(verdictOn(profile, "file-write-unlink", "/private/tmp/p/a"), "deny"s);
        QCOMPARE(seatbeltSpelling("/System/Volumes/Data/Users/me"), "/Users/me"s);
        QCOMPARE(seatbeltSpelling("/variety"), "/variety"s);
    }

    void programsAndTheNetworkAreOffUnlessPlanned()
    {
        LaunchPlan plan = planIn("/p");
        const auto has = [&](const char *text) {
            return SeatbeltProfile::of(plan).value().text.find(text) != std::string::npos;
        };
        QVERIFY(!has("(allow process-fork") && !has("network-outbound") && !has("trustd"));
        plan.subprocess = true;
        plan.programs = {"/usr/bin/git"};
        plan.loopbackPorts = {4000};
        QVERIFY(has("(allow process-fork)") && has("\"localhost:4000\"") && has("trustd")
                && !has("(allow process-exec\n"));
        plan.programs.clear();
        QVERIFY(has("(allow process-exec\n"));
        plan.view.push_back({ViewEntry::Kind::Host, "/.glovebox/tool", "/elsewhere"});
        QVERIFY(!SeatbeltProfile::of(plan));
    }

    void aWindowsCommandIsQuotedAndNeverAScript()
    {
        QCOMPARE(windowsCommandLine({"C:\\a b\\x.EXE", "", "a\\\"b", "c\\d\\"}).value(),
                 "\"C:\\a b\\x.EXE\" \"\" \"a\\\\\\\"b\" \"c\\d\\\\\""s);
        for (const char *program : {"C:\\npx.cmd", "C:\\a.bat:b.exe", "C:\\a.exe.", "node.exe", "C:node.exe",
                                    "\\\\host\\share\\a.exe"})
            QVERIFY2(!windowsCommandLine({program}), program);
        const std::string block =
            windowsEnvironment({"Home=D:\\h", "systemroot=elsewhere", "temp=t", "=x"}, "C:\\W", "C:\\L");
        QCOMPARE(
            toQString(block).replace(QChar::Null, u'|'),
            u"ComSpec=C:\\W\\System32\\cmd.exe|Home=D:\\h|LOCALAPPDATA=C:\\L|PATH=C:\\W\\System32|PATHEXT=.COM;.EXE;.BAT;.CMD|SystemDrive=C:|SystemRoot=C:\\W|temp=t|windir=C:\\W||"_s);
        QVERIFY(appContainerName("a.b") != appContainerName("a_b")
                && appContainerName(std::string(200, 'x')).size() <= 64);
    }

    void onlyAPlainProgramIsLockedDown()
    {
        QVERIFY(bearsLockdown(importsOf(imageImporting("KERNEL32.dll")).value()));
        QVERIFY(!bearsLockdown(importsOf(imageImporting("USER32.dll")).value()));
        QVERIFY(!bearsLockdown(importsOf(imageImporting("python311.dll")).value()));
        for (std::size_t size = 0; size < 0x240; ++size)
            QVERIFY(!importsOf(imageImporting("a.dll").substr(0, size)));
    }

    void aChangeOfAclsThatIsCutOffAnywhereIsPutRight()
    {
        const AccessList before = accessListOf(planIn("C:/old").view);
        const AccessList wanted = accessListOf(planIn("C:/new").view);
        QVERIFY(wanted.at("C:/new/.git") == FileAccess::ReadOnly);
        for (int lastStep = 0; lastStep < 20; ++lastStep) {
            AccessList recorded = before;
            AccessList onDisk = before;
            int steps = 0;
            const auto step = [&] { return ++steps == lastStep ? Result<>(fail(Error())) : Result<>(); };
            const AccessKeeper keeper{
                [&](const AccessList &entries) { return step().map([&] { recorded = entries; }); },
                [&](const std::string &path, std::optional<FileAccess> access) {
                    onDisk.erase(path);
                    if (access)
                        onDisk[path] = *access;
                    return step();
                }};
            static_cast<void>(keeper.change(recorded, wanted));
            for (const std::string folder : {"C:/old", "C:/new"})
                QVERIFY(!onDisk.contains(folder) || onDisk.contains(folder + "/a/.ssh"));
            steps = lastStep;
            QVERIFY(keeper.change(recorded, {}) && onDisk.empty() && recorded.empty());
        }
    }

    void aControlIsEnforcedOnlyIfBothTrialsCameOutRight()
    {
        const LaunchPlan plan;
        const auto reportAfter = [&](const char *outside, const char *inside) {
            const Proof proof(plan, {}, [&](const LaunchPlan *sandbox, const Proof::Trials &) {
                return std::string(sandbox ? inside : outside);
            });
            Report report;
            report.set(proof.network({}, plan));
            return report;
        };
        const Report good = reportAfter("allowed", "allowed\nrefused");
        QVERIFY(good.status(Control::Network) == ControlStatus::Enforced);
        for (const auto &[outside, inside] : {std::pair{"refused", "allowed\nrefused"},
                                              {"allowed", "allowed\nallowed"},
                                              {"allowed", "allowed"},
                                              {"allowed", ""}})
            QVERIFY(reportAfter(outside, inside).status(Control::Network) == ControlStatus::Unavailable);
        const Report gaveUp = reportAfter("allowed", "allowed\nglovebox-probe: error 2\r\n");
        QVERIFY(gaveUp.status(Control::Network) == ControlStatus::Unavailable);
        QVERIFY(gaveUp.find(Control::Network)->evidence.ends_with("shown. glovebox-probe: error 2"));
        QVERIFY(!checkShown(plan, good));
        QVERIFY(checkShown({.acceptedGaps = {Control::Filesystem}}, good));
        QVERIFY(
            !checkShown({.required = {Control::Filesystem}, .acceptedGaps = {Control::Filesystem}}, good));
    }
};

GLOVEBOX_TEST(PlatformsTest);
#include "platforms_test.moc"
