#include "model/protected_names.h"
#include "profiles/name_patterns.h"
#include "profiles/proof.h"
#include "profiles/seatbelt.h"
#include "support/property.h"
#include "support/runner.h"

#include <QRegularExpression>

using namespace glovebox;
using namespace glovebox::testing;
using namespace std::string_literals;

/// The classes of names, as Seatbelt is told of them.
class NamePatternsTest : public QObject {
    Q_OBJECT

    using Texts = std::vector<std::string>;

    static FileRules rulesIn(const std::string &folder)
    {
        FileRules rules = protectedNames(u"/Users/zoë"_s);
        rules.grants.push_back({folder, folder, FileGrant::Shape::Folder, true});
        return rules;
    }

    /// On bytes, as the kernel compares them.
    static bool matchesAny(const Texts &expressions, const std::string &path)
    {
        static std::map<std::string, QRegularExpression> compiled;
        return std::ranges::any_of(expressions, [&](const std::string &each) {
            const auto found = compiled.try_emplace(each, QString::fromLatin1(each.c_str())).first;
            return QString::fromLatin1(path.c_str()).contains(found->second);
        });
    }

    static NameClass classBy(const NamePatterns &patterns, const std::string &path)
    {
        const auto isAmong = [&](const NamePatterns::Class &names) {
            return matchesAny(names.always, path)
                   || (matchesAny(names.unlessExcepted, path) && !matchesAny(patterns.exceptions, path));
        };
        return isAmong(patterns.keys)        ? NameClass::Key
               : isAmong(patterns.runsLater) ? NameClass::RunsLater
                                             : NameClass::Ordinary;
    }

    static NameClass classBy(const FileRules &rules, const std::string &path)
    {
        const NameClass kind = rules.judge(path).kind;
        return kind == NameClass::GitSettings ? NameClass::RunsLater : kind;
    }

private slots:
    void eachStoredNameHasTheBrokersClass()
    {
        const FileRules rules = rulesIn("/Users/zoë");
        const NamePatterns patterns = NamePatterns::of(rules, "/Users/zoë");
        for (const NameRule &rule : rules.names) {
            const QString name = toQString(rule.pattern).replace(u'*', u'x');
            const std::string path =
                (name.startsWith(u'/') ? name : u"/Users/zoë/a/"_s + name.toUpper()).toStdString();
            QVERIFY2(classBy(rules, path) != NameClass::Ordinary, path.c_str());
            for (const std::string &each : {path, path + "/x", path + "x"})
                QVERIFY2(classBy(patterns, each) == classBy(rules, each), each.c_str());
        }
    }

    void anyPathHasTheBrokersClass()
    {
        const Texts names{"src",    ".env",     ".Env. ",     ".ßh",     ".ſsh",   "a.tfﬆate",
                          ".conﬁg", "gh",       ".git",       "a.git",   "config", "HEAD",
                          "head",   ".github",  "hooks",      ".vscode", "id_rsa", "user",
                          "Code2",  "mcp.json", ".\u212aube", "x-env",   "a\nb",   "家"};
        const Texts lastNames{"a.txt", ".env.example", "id_rsa.pub", ".env.local", "sample.env"};
        for (const std::string &folder :
             {"/Users/zoë/a (1)+[b]"s, "/Users/zoë/.vscode"s, "/srv/prod.env/x"s, "/Users/zoë/.config"s}) {
            const FileRules rules = rulesIn(folder);
            const NamePatterns patterns = NamePatterns::of(rules, folder);
            QVERIFY(holds([&] {
                std::string path = folder;
                for (int depth = *rc::gen::inRange(1, 4); depth > 0; --depth)
                    path += '/' + *rc::gen::elementOf(names);
                if (*rc::gen::arbitrary<bool>())
                    path += '/' + *rc::gen::elementOf(lastNames);
                RC_LOG() << path;
                RC_ASSERT(classBy(patterns, path) == classBy(rules, path));
            }));
        }
    }

    void aFolderCannotBringAHookWithIt()
    {
        const Texts above = NamePatterns::of(rulesIn("/p"), "/p").aboveWhatRunsLater;
        QVERIFY(matchesAny(above, "/p/a/.GitHub"));
        QVERIFY(!matchesAny(above, "/p/a/.github/workflows"));
    }

    void theProfileSparesTheToolsOwnFoldersAndWhatIsGrantedByName()
    {
        using Access = ViewEntry::Access;
        const auto shown = [](const std::string &path, bool isGrant) {
            return ViewEntry{ViewEntry::Kind::Host, path, path, Access::Write, false, isGrant};
        };
        LaunchPlan plan{.command = {"/opt/tool"},
                        .view = {shown("/p\")", true), shown("/p\")/.env", true), shown("/p\")/own", false),
                                 shown("/p\")/pinned", true)},
                        .names = rulesIn("/p\")")};
        plan.names.grants.push_back({"/p\")/.env", "/p\")/.env", FileGrant::Shape::File});
        const SeatbeltProfile profile = SeatbeltProfile::of(plan).value();
        const QString keys =
            toQString(profile.text).split(u'\n').filter(u"(deny file-read* file-write* file-link"_s).at(0);
        const auto isSpared = [&](const std::string &path) {
            const auto index = std::ranges::find(profile.parameters, path) - profile.parameters.begin();
            return keys.contains(u"(require-not (subpath (param \"P%1\")))"_s.arg(index));
        };
        QVERIFY(isSpared("/p\")/.env") && isSpared("/p\")/own") && !isSpared("/p\")/pinned"));
        const QString rules = toQString(profile.text).remove(QRegularExpression(u"\n;.*"_s));
        QCOMPARE(rules.count(u'('), rules.count(u')'));
    }

    void theyAreCalledEnforcedOnlyIfATrialShowsIt()
    {
        const auto statusIf = [](bool folderIsOpen, bool namesAreOpen, const FileRules &granted = {}) {
            const auto prober = [=](const LaunchPlan *sandbox, const Proof::Trials &trials) {
                std::string output;
                for (const std::string &word : trials) {
                    const bool isOpen =
                        !sandbox || word == "nothing" || (word == "/t" ? folderIsOpen : namesAreOpen);
                    if (!word.starts_with("may-"))
                        output += isOpen ? "allowed\n" : "refused\n";
                }
                return Result<std::string>(output);
            };
            const LaunchPlan plan{.names = granted};
            return Proof(plan, {}, prober).names("patterns", "/t").status;
        };
        QCOMPARE(statusIf(true, false), ControlStatus::Enforced);
        QCOMPARE(statusIf(true, true), ControlStatus::Unavailable);
        QCOMPARE(statusIf(false, false), ControlStatus::Unavailable);
        QCOMPARE(statusIf(true, false, rulesIn("/writable")), ControlStatus::Unavailable);
    }
};

GLOVEBOX_TEST(NamePatternsTest);
#include "name_patterns_test.moc"
