#include "base/files.h"
#include "model/manifest_settings.h"
#include "support/test_home.h"

#include <QStringEncoder>

using namespace glovebox;
using namespace glovebox::testing;

class ManifestTest : public QObject {
    Q_OBJECT

    static Result<Manifest> parsePatched(const char *patch)
    {
        Json document = Json::parse(R"({"manifest_version": "0.3", "name": "n", "version": "1",
            "server": {"type": "node", "entry_point": "s.js", "mcp_config": {"command": "node"}}})");
        document.merge_patch(Json::parse(patch));
        return Manifest::parse(document);
    }

private slots:
    void namesWhatIsWrong()
    {
        const std::vector<std::pair<const char *, const char *>> cases{
            {R"({"name": null})", "“name”"},
            {R"({"manifest_version": "9.0"})", "version 9.0"},
            {R"({"_meta": {"org.glovebox.launch": {"httpPort": 6e33}}})", "httpPort"},
            {R"({"_meta": {"org.glovebox.launch": {"httpPort": 4294967376}}})", "httpPort"},
            {R"({"_meta": {"org.glovebox.launch": {"httpPort": 80.5}}})", "httpPort"},
            {R"({"_meta": {"org.glovebox.launch": {"httpPort": true}}})", "httpPort"},
            {R"({"server": []})", "“server”"},
            {R"({"server": {"entry_point": "../x.js"}})", "server.entry_point"},
            {R"({"server": {"mcp_config": {"args": {"a": 1}}}})", "server.mcp_config.args"},
            {R"({"server": {"mcp_config": {"args": ["a\u0000b"]}}})", "NUL"},
            {R"({"server": {"mcp_config": {"env": {"A=B": "c"}}}})", "server.mcp_config.env"},
            {R"({"server": {"mcp_config": {"args": ["${user_config.gone}"]}}})", "user_config.gone"},
            {R"({"_meta": {"org.glovebox.sandbox": {"read": ["notes"]}}})", "absolute paths"},
            {R"({"_meta": {"org.glovebox.sandbox": {"read": ["${HOME}/a/../.ssh"]}}})", "paths without"},
            {R"({"_meta": {"org.glovebox.sandbox": {"read": ["${HOME}/a\\..\\.ssh"]}}})", "paths without"},
            {R"({"_meta": {"org.glovebox.sandbox": {"write": ["/a\u202Eb"]}}})", "<U+202E>"},
            {R"({"_meta": {"org.glovebox.sandbox": {"subprocess": "false"}}})", "true or false"},
            {R"({"_meta": {"org.glovebox.sandbox": {"limits": {"memory": "lots"}}}})", "not a size"}};
        for (const auto &[patch, words] : cases) {
            const Result<Manifest> manifest = parsePatched(patch);
            QVERIFY2(!manifest && !manifest.error().remedy.empty(), patch);
            VERIFY_CONTAINS(messageOf(manifest.error()), QString::fromUtf8(words));
        }
    }

    void isLenientAboutWhatDescribes()
    {
        const Result<Manifest> manifest =
            parsePatched(R"({"manifest_version": null, "dxt_version": "0.1", "author": "Glovebox",
            "description": 5, "repository": "somewhere", "unknown": {}})");
        VERIFY_OK(manifest);
        QCOMPARE(manifest->author, u"Glovebox"_s);
    }

    void asksForNothingWithEmptyLists()
    {
        for (const char *patch :
             {"{}", R"({"_meta": {"org.glovebox.sandbox": {"read": [], "net": [], "subprocess": false}}})"})
            QVERIFY(parsePatched(patch).value().request.wanted.isEmpty());
    }

    void appliesThisPlatformsOverrides()
    {
        const Manifest manifest = parsePatched(R"({"server": {"mcp_config": {"args": ["all"], "env": {"A": 1},
            "platform_overrides": {"linux": {"args": ["linux"]}, "win32": {"command": "node.exe"}}}}})")
                                      .value();
        QCOMPARE(manifest.command, u"node"_s);
        QCOMPARE(manifest.arguments, QStringList{u"linux"_s});
        QCOMPARE(manifest.environment.value(u"A"_s), u"1"_s);
    }

    void fillsInSettings()
    {
        const Manifest manifest = parsePatched(R"({"user_config": {
            "dirs": {"type": "directory", "multiple": true, "default": ["${HOME}/a"]},
            "note": {"type": "string"}, "depth": {"type": "number", "max": 5}, "unset": {"type": "string"}}})")
                                      .value();
        const QString home = u"/home/u"_s;
        const QStringList words{u"${user_config.dirs}"_s, u"-n=${user_config.note}"_s,
                                u"-u=${user_config.unset}"_s, u"${SHELL}"_s};
        QCOMPARE(placeholdersFor(manifest, {}, home).expand(words),
                 (QStringList{u"/home/u/a"_s, u"${SHELL}"_s}));

        const SettingValues values =
            assignSettings({}, {u"dirs=~/b"_s, u"dirs=/c d"_s, u"note=${HOME}=x"_s}, manifest, home).value();
        QCOMPARE(placeholdersFor(manifest, values, home).expand(words),
                 (QStringList{u"/home/u/b"_s, u"/c d"_s, u"-n=${HOME}=x"_s, u"${SHELL}"_s}));
        QVERIFY(requestOf(manifest, values, home).wanted.allows({Grant::Kind::Read, u"/c d"_s}));
        VERIFY_CONTAINS(describe(assignSettings({}, {u"depth=6"_s}, manifest, home).error()), u"at most 5"_s);
        VERIFY_CONTAINS(describe(assignSettings({}, {u"dpeth=1"_s}, manifest, home).error()), u"depth"_s);
    }

    void readsAFileAsEditorsSaveIt()
    {
        const TestHome home;
        const QString text = u"{\r\n\t\"name\": \"Grüße\"\r\n}\r\n"_s;
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
            QCOMPARE(textAt(readJsonFile(home.write(u"m.json"_s, bytes)).value(), "name"), u"Grüße"_s);
        }
    }

    void refusesAFilePastItsLimits()
    {
        const TestHome home;
        VERIFY_CONTAINS(messageOf(readJsonFile(home.write(u"m.json"_s, QByteArray(100'000, '['))).error()),
                        u"nested"_s);
        VERIFY_CONTAINS(messageOf(readJsonFile(home.write(u"m.json"_s, QByteArray(11 << 20, ' '))).error()),
                        u"10 MiB"_s);
        VERIFY_CONTAINS(messageOf(readJsonFile(home.write(u"m.json"_s, "{\n\"a\": 1,\n}")).error()),
                        u"line 3"_s);
    }
};

GLOVEBOX_TEST(ManifestTest);
#include "manifest_test.moc"
