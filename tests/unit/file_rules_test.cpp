#include "base/units.h"
#include "gateway/result_note.h"
#include "model/protected_names.h"
#include "protocol/git_index.h"
#include "protocol/git_settings.h"
#include "protocol/journal.h"
#include "support/property.h"
#include "support/runner.h"

#include <QDateTime>

using namespace glovebox;
using namespace glovebox::testing;

class FileRulesTest : public QObject {
    Q_OBJECT

private slots:
    void namesHaveTheirClassAtAnyDepth()
    {
        using enum NameClass;
        const QList<std::pair<QString, NameClass>> expected{{u".env"_s, Key},
                                                            {u".ENV.production"_s, Key},
                                                            {u".env.example"_s, Ordinary},
                                                            {u"prod.env"_s, Key},
                                                            {u"example.env"_s, Ordinary},
                                                            {u".env/lib/a.py"_s, Ordinary},
                                                            {u".env/lib/.env"_s, Key},
                                                            {u".env/production"_s, Key},
                                                            {u".git/config.local"_s, GitSettings},
                                                            {u".git/credentials"_s, Key},
                                                            {u".aws/x.example"_s, Key},
                                                            {u".ßh/id"_s, Key},
                                                            {u"id_rsa"_s, Key},
                                                            {u"id_rsa.pub"_s, Ordinary},
                                                            {u"tls-key.pem"_s, Key},
                                                            {u"cert.pem"_s, Ordinary},
                                                            {u".config/gh/hosts.yml"_s, Key},
                                                            {u"gh"_s, Ordinary},
                                                            {u".git/config"_s, GitSettings},
                                                            {u".git/modules/a/b/config"_s, GitSettings},
                                                            {u"config"_s, Ordinary},
                                                            {u".git/HEAD"_s, RunsLater},
                                                            {u"bare.git/hooks/x"_s, RunsLater},
                                                            {u".gitignore"_s, Ordinary},
                                                            {u".mcp.json"_s, RunsLater},
                                                            {u".cursor/mcp.json"_s, RunsLater},
                                                            {u".github/README.md"_s, Ordinary}};
        for (const auto &[name, kind] : expected) {
            for (const QString &folder : {u"/home/a/p/"_s, u"/home/a/p/x/y/"_s})
                QVERIFY2(classOf(folder + name, u"/home/a/p"_s, u"/home/a"_s) == kind, qPrintable(name));
        }
        QCOMPARE(classOf(u"/home/a/.cursor/mcp.json"_s, u"/home/a"_s, u"/home/a"_s), Key);
        QCOMPARE(classOf(u"/p/.claude/worktrees/x/a"_s, u"/p/.claude/worktrees/x"_s), Ordinary);
        QCOMPARE(classOf(u"/p/.config/gh/x"_s, u"/p/.config"_s), Key);
    }

    void gitsSettingsLoseOnlyTheirCredentials()
    {
        const QString kept = toQString(withoutCredentials(
            "[core]\r\n\tbare = false\r\n[remote \"a]\"]\n\turl = https://me:hunter2@example.org/a # "
            "hunter2\n"
            "\tpushurl = https://hun\\\nter2@example.org/b?private_token=hunter2\n\turl = "
            "ssh://git@example.org/c\n"
            "[http] extraHeader = \"Bearer \\\n hunter2\"\n[url \"https://x:hunter2/@example.org/\"]\n"
            "[credential]\n\thelper = \"!echo password=hunter2; "
            "true\"\nusername = hunter2\n[http]\nproxy = me:hunter2@proxy:8080\n[a]\nurl = "
            "https://example.org/@scope/d\n[sendemail]\nsmtpPass=hunter2\n[user]\nname = Zoë"));
        QVERIFY2(!kept.contains(u"ter2"), qPrintable(kept));
        for (const char *part : {"bare = false", "url = https://example.org/a", "ssh://git@example.org/c",
                                 "https://example.org/@scope/d", "[http]\n", "name = Zoë"})
            VERIFY_CONTAINS(kept, QString::fromUtf8(part));
    }

    void anIndexMayNameNothingOutsideItsWorkTree()
    {
        // Each entry is given as the number of bytes that it drops from the path before, and what it adds.
        const auto indexOf = [](char version, const QList<std::pair<char, std::string>> &entries) {
            std::string bytes = "DIRC" + std::string(3, '\0') + version + std::string(3, '\0')
                                + static_cast<char>(entries.size());
            std::size_t length = 0;
            for (const auto &[dropped, added] : entries) {
                length = (version == 4 ? length - static_cast<std::size_t>(dropped) : 0) + added.size();
                std::string entry = std::string(61, '\0') + static_cast<char>(length);
                entry += version == 4 ? dropped + added + '\0'
                                      : added + std::string(8 - (62 + added.size()) % 8, '\0');
                bytes += entry;
            }
            return bytes + std::string(20, '\0');
        };
        for (const char version : {'\2', '\4'}) {
            for (const char *path : {"a", "src/.gitignore", "sparse/", "a..b/...c"})
                QVERIFY2(isHarmlessGitIndex(indexOf(version, {{0, "x"}, {1, path}}), 20), path);
            for (const char *path :
                 {"../a", "a/../../b", "/etc/a", ".git/hooks/a", "a/.GIT/config", "a//b", "./a"})
                QVERIFY2(!isHarmlessGitIndex(indexOf(version, {{0, "x"}, {1, path}}), 20), path);
        }
        QVERIFY(!isHarmlessGitIndex(indexOf(4, {{0, ".a"}, {1, "./b"}}), 20));
        QVERIFY(!isHarmlessGitIndex(indexOf(2, {{0, std::string("a\0b", 3)}}), 20));
        QVERIFY(!isHarmlessGitIndex(indexOf(2, {{0, "a"}}) + "EOIE" + std::string(48, '\0'), 20));
        const std::string empty = indexOf(2, {}) + std::string(12, '\0');
        QVERIFY(isHarmlessGitIndex(empty, 32));
        QVERIFY(!isHarmlessGitIndex(empty + "EOIE" + std::string(60, '\0'), 32));
        const std::string whole = indexOf(4, {{0, "a/b"}, {1, "c"}});
        for (std::size_t size = 0; size < whole.size() - 20; ++size)
            QVERIFY(!isHarmlessGitIndex(std::string_view(whole).substr(0, size), 20));
    }

    void anyPathSurvivesTheJournal()
    {
        QVERIFY(holds([](const std::string &path) {
            const std::string line = journal::textOf({.path = journal::escaped(path)});
            RC_ASSERT(journal::unescaped(*Json::parse(line).get<journal::Line>().path) == path);
        }));
    }

    void aNoteChangesNothingElseInAResult()
    {
        QCOMPARE(withNote("{\"result\":{\"a\":{\"content\":[]},\"content\":[ ],\"n\":1e400}}", u"x"_s),
                 "{\"result\":{\"a\":{\"content\":[]},\"content\":[ "
                 "{\"type\":\"text\",\"text\":\"x\"}],\"n\":1e400}}");
        QCOMPARE(withNote("{\"result\":{\"content\":[[]]}}", u"x"_s),
                 "{\"result\":{\"content\":[[],{\"type\":\"text\",\"text\":\"x\"}]}}");
        QCOMPARE(withNote("{\"result\":{\"task\":[]}}", u"x"_s), "{\"result\":{\"task\":[]}}");
    }

    void momentsAreReadAsPeopleTypeThem()
    {
        const auto local = [](const char *text) { return parseTime(QString::fromUtf8(text)); };
        const qint64 now = local("2026-03-01T10:00:00");
        const auto read = [&](const char *text, DayEnd end = DayEnd::First) {
            return parseMoment(QString::fromUtf8(text), end, now).value_or(-1);
        };
        QCOMPARE(read(" Yesterday "), local("2026-02-28T00:00:00"));
        QCOMPARE(read("yesterday", DayEnd::Last), local("2026-02-28T23:59:59.999"));
        QCOMPARE(read("yesterday at 9:30"), local("2026-02-28T09:30:00"));
        QCOMPARE(read("8:05", DayEnd::Last), local("2026-03-01T08:05:00"));
        QCOMPARE(read("2026-1-5"), local("2026-01-05T00:00:00"));
        QCOMPARE(read("2026-01-05 18:00"), local("2026-01-05T18:00:00"));
        QCOMPARE(read("2026-01-05T18:00:00Z"), local("2026-01-05T18:00:00Z"));
        QCOMPARE(read("2 hours ago"), now - 7'200'000);
        QCOMPARE(read("1w"), read("7d"));
        for (const char *text : {"", "2026-02-30", "25:00", "01/02/2026", "ago"})
            QCOMPARE(read(text), -1);
    }
};

GLOVEBOX_TEST(FileRulesTest);
#include "file_rules_test.moc"
