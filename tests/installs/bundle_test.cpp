#include "base/files.h"
#include "formats/archive.h"
#include "install/scan.h"
#include "support/node_service.h"
#include "support/packing.h"

#include <QtEndian>

using namespace glovebox;
using namespace glovebox::testing;

class BundleTest : public QObject {
    Q_OBJECT

    /// Leaves an authority in ca.pem, and one of its certificates in cert.pem and key.pem.
    static Ran makeCertificate(const TestHome &home, const QString &use = u"codeSigning"_s)
    {
        const QString request = u"req -x509 -newkey rsa:2048 -nodes -days 2 "_s;
        const Ran authority =
            home.run(u"openssl"_s, home.words(request + u"-subj /CN=Authority -keyout ca.key -out ca.pem"_s));
        if (authority.status != 0)
            return authority;
        return home.run(u"openssl"_s,
                        home.words(request
                                   + u"-subj /CN=Publisher -CA ca.pem -CAkey ca.key -keyout key.pem "
                                     u"-out cert.pem -addext extendedKeyUsage="_s
                                   + use));
    }

    static Ran signedToy(const TestHome &home, const QString &use = u"codeSigning"_s)
    {
        makeCertificate(home, use);
        toyVersion(home, u"1.0.0"_s);
        return mcpb(home, u"sign ~/toy.mcpb --cert cert.pem --key key.pem"_s);
    }

    /// As later versions of the packer leave it: the ZIP's comment covers the trailer.
    static QByteArray withCoveringComment(QByteArray bundle)
    {
        const qsizetype trailer = bundle.lastIndexOf("MCPB_SIG_V1");
        qToLittleEndian(static_cast<quint16>(bundle.size() - trailer), bundle.data() + trailer - 2);
        return bundle;
    }

private slots:
    void aRealServerFromTheOfficialPackerRuns()
    {
        const TestHome home;
        const QString server = u"node_modules/@modelcontextprotocol/server-filesystem/dist/index.js"_s;
        const Json config{
            {"args", Json::array({QString(u"${__dirname}/"_s + server), "${user_config.folders}"})}};
        const Json folders{{"type", "directory"},
                           {"title", "Folders"},
                           {"description", "To read"},
                           {"multiple", true},
                           {"required", true}};
        const QString folder = home.toyBundle(u"files"_s, {},
                                              {{"server", {{"entry_point", server}, {"mcp_config", config}}},
                                               {"user_config", {{"folders", folders}}}});
        QFile::remove(folder + u"/server.js"_s);
        const auto registry = startNpmRegistry(home);
        VERIFY_OK(home.run(u"npm"_s, {u"install"_s, u"--no-audit"_s, u"--no-update-notifier"_s, u"--prefix"_s,
                                      folder, u"@modelcontextprotocol/server-filesystem"_s}));
        VERIFY_OK(mcpb(home, u"pack ~/../bundles/files ~/files.mcpb"_s));
        VERIFY_OK(makeCertificate(home));
        VERIFY_OK(mcpb(home, u"sign ~/files.mcpb --cert cert.pem --key key.pem"_s));

        const QString note = home.write(u"Notes/a.txt"_s, "a note");
        const Ran installed =
            home.glovebox(u"install ~/files.mcpb --yes --set"_s, {u"folders="_s + home.path(u"Notes"_s)});
        VERIFY_CONTAINS(installed.output + installed.errors, u"Read ~/Notes"_s);
        VERIFY_CONTAINS(installed.output, u"Signed by “Publisher”; not trusted"_s);
        QVERIFY2(!installed.output.contains(u"A scan"), qPrintable(installed.output));
        VERIFY_CONTAINS(home.call(u"files"_s, u"read_text_file"_s, {{"path", note}}).output, u"a note"_s);
    }

    void bothLayoutsOfASignatureAreVerified()
    {
        const TestHome home;
        VERIFY_OK(signedToy(home));
        home.write(u"later.mcpb"_s, withCoveringComment(home.read(u"toy.mcpb"_s)));
        VERIFY_OK(home.glovebox(u"network --ca ~/ca.pem"_s));
        for (const QString &name : {u"toy"_s, u"later"_s}) {
            const Ran installed = home.glovebox(u"install --yes ~/%1.mcpb --name %1"_s.arg(name));
            VERIFY_CONTAINS(installed.output + installed.errors,
                            u"Signed by Publisher; trusted, through Authority"_s);
            QCOMPARE(home.call(name, u"echo"_s, {{"text", "hi"}}).output.trimmed(), u"hi"_s);
        }
    }

    void aWebSitesCertificateIsNotTrustedForCode()
    {
        const TestHome home;
        VERIFY_OK(signedToy(home, u"serverAuth"_s));
        VERIFY_OK(home.glovebox(u"network --ca ~/ca.pem"_s));
        VERIFY_CONTAINS(home.glovebox(u"install ~/toy.mcpb"_s).output,
                        u"not trusted: the certificate is not for signing code"_s);
    }

    void aBrokenSignatureRefusesTheInstall()
    {
        const TestHome home;
        VERIFY_OK(signedToy(home));
        const QByteArray sound = home.read(u"toy.mcpb"_s);
        const auto flipped = [](QByteArray bytes, qsizetype at) {
            return bytes.replace(at, 1, QByteArray(1, static_cast<char>(~bytes.at(at))));
        };
        const qsizetype trailer = sound.lastIndexOf("MCPB_SIG_V1");
        // The tenth byte is a time, so the ZIP stays sound.
        for (const QByteArray &broken :
             {flipped(sound, 10), flipped(withCoveringComment(sound), 10), flipped(sound, trailer + 11),
              flipped(sound, sound.size() - 20), sound.chopped(5), QByteArray(sound + "more")}) {
            VERIFY_CONTAINS(home.glovebox(u"install"_s, {home.write(u"broken.mcpb"_s, broken)}).errors,
                            u"signature is broken"_s);
            QCOMPARE(home.leftovers(), QStringList());
        }
    }

    void anUpdateFromAnotherSignerNeedsConsent()
    {
        const TestHome home;
        VERIFY_OK(signedToy(home));
        VERIFY_OK(home.glovebox(u"install --yes ~/toy.mcpb"_s));
        toyVersion(home, u"2.0.0"_s);
        const Ran refused = home.glovebox(u"update toy"_s);
        VERIFY_CONTAINS(refused.output,
                        u"Publisher signed the version that you have, and did not sign this one"_s);
        VERIFY_CONTAINS(refused.errors, u"needs your consent"_s);
    }

    void theDigestIsCheckedBeforeTheFileIsOpened()
    {
        const TestHome home;
        home.write(u"junk.mcpb"_s, "not a ZIP");
        const QString digest = sha256Of(toyVersion(home, u"1.0.0"_s));
        VERIFY_CONTAINS(home.glovebox(u"install ~/junk.mcpb --sha256"_s, {digest}).errors,
                        u"have the digest"_s);
        VERIFY_CONTAINS(
            home.glovebox(u"install ~/toy.mcpb --sha256"_s, {digest.toUpper() + u"  toy.mcpb"_s}).output,
            u"Its SHA-256 is the one that was named"_s);
    }

    void aBundleFromWindowsWorks()
    {
        TestHome home;
        home.environment.insert(u"LC_ALL"_s, u"C"_s);
        const QString manifest =
            u"\uFEFF{\r\n\"dxt_version\": \"0.1\", \"name\": \"Toy\", \"version\": \"1\",\r\n"_s
            + uR"("server": {"type": "node", "entry_point": "server\\index.js",
                  "mcp_config": {"command": "node", "args": ["${__dirname}\\server\\index.js"]}}})"_s;
        const Json entries = Json::array(
            {{{"name", "Toy\\"}},
             {{"name", "Toy/Server/"}},
             {{"name", "Toy\\Manifest.JSON"}, {"text", manifest}},
             {{"name", "Toy\\Server\\Index.js"}, {"file", built(u"tests/fixtures/toy-server.js"_s)}},
             {{"name", "Toy/Grüße.txt"}, {"text", "hallo"}},
             {{"name", "__MACOSX/Toy/._a"}}});
        VERIFY_OK(home.glovebox(u"install --yes"_s, {pack(home, u"TOY.DXT"_s, entries)}));
        QCOMPARE(home.call(u"toy"_s, u"read"_s, {{"path", "/.glovebox/tool/Grüße.txt"}}).output.trimmed(),
                 u"hallo"_s);
    }

    void aBinaryWithoutModesBecomesExecutable()
    {
        const TestHome home;
        const Json server{{"type", "binary"},
                          {"entry_point", "cat"},
                          {"mcp_config", {{"command", "${__dirname}/cat"}, {"args", nullptr}}}};
        Json entries = entriesOf(home.toyBundle(u"mirror"_s, {}, {{"server", server}}));
        entries.push_back({{"name", "cat"}, {"file", "/bin/cat"}});
        VERIFY_OK(home.glovebox(u"install --yes"_s, {pack(home, u"mirror.mcpb"_s, entries)}));
        VERIFY_CONTAINS(
            home.glovebox(u"run mirror"_s, {}, "{\"jsonrpc\":\"2.0\",\"method\":\"hello\"}\n").output,
            u"hello"_s);
    }

    void unsetSettingsAreLeftOutAndSecretsAreKeptApart()
    {
        const TestHome home;
        const Json patch = Json::parse(R"({"server": {"mcp_config": {
            "args": ["${__dirname}/server.js", "--quiet", "--depth", "${user_config.depth}", "--to=${user_config.depth}", "${user_config.data}"],
            "env": {"DEPTH": "${user_config.depth}", "KEY": "${user_config.key}"}}},
            "user_config": {"depth": {"type": "number"}, "key": {"type": "string", "sensitive": true},
                            "data": {"type": "string", "default": "${__dirname}/data"}}})");
        VERIFY_OK(
            home.glovebox(u"install --yes --set key=s3cret-value"_s, {toyVersion(home, u"1"_s, patch)}));
        const Json seen = home.describeToy().json();
        QCOMPARE(seen.at("argv").get<QStringList>(),
                 home.words(u"/.glovebox/tool/server.js --quiet /.glovebox/tool/data"_s));
        QVERIFY(!member(seen, "env").contains("DEPTH"));
        QCOMPARE(textAt(member(seen, "env"), "KEY"), u"s3cret-value"_s);
        QVERIFY(!home.read(u".local/share/glovebox/tools/toy/tool.json"_s).contains("s3cret-value"));
    }

    void refusesAnUnsoundArchive_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("entries");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *title, const char *name, const char *entries, const char *cause) {
            QTest::newRow(title) << QString::fromUtf8(name) << QByteArray(entries)
                                 << QString::fromUtf8(cause);
        };
        row("climbs", "a.mcpb", R"([{"name": "a/../../../../x"}])", "lies outside it");
        row("climbs as on Windows", "a.mcpb", R"([{"name": "..\\x"}])", "lies outside it");
        row("absolute", "a.tar.gz", R"([{"name": "/x"}])", "lies outside it");
        row("drive", "a.mcpb", R"([{"name": "C:\\x"}])", "lies outside it");
        row("twice", "a.mcpb", R"([{"name": "./server.js"}])", "is there twice");
        row("link out", "a.tar.gz", R"([{"name": "l", "link": "../x"}])", "link to something outside");
        row("absolute link", "a.tar.gz", R"([{"name": "l", "link": "/usr"}])", "link to something outside");
        row("link by a link", "a.tar.gz",
            R"([{"name": "l", "link": "d/up/.."}, {"name": "d/up", "link": ".."}])",
            "link to something outside");
        row("link by another spelling", "a.tar.gz",
            R"([{"name": "l", "link": "HERE/.."}, {"name": "here", "link": "."}])",
            "link to something outside");
        row("link with a hidden name", "a.tar.gz", R"([{"name": "l", "link": "\ufeff\ufeffx"}])",
            "link to something outside");
        row("through a link", "a.tar.gz", R"([{"name": "l", "link": ".."}, {"name": "l/x"}])",
            "beneath a file or a link");
        row("hard link out", "a.tar.gz", R"([{"name": "l", "hardLink": "../artifact"}])",
            "link to something outside");
        row("pipe", "a.tar.gz", R"([{"name": "p", "pipe": ""}])", "a pipe");
        row("too large", "a.mcpb",
            R"([{"name": "a", "claimedSize": 1500000000}, {"name": "b", "claimedSize": 1500000000}])",
            "more than 2 GiB");
    }

    void refusesAnUnsoundArchive()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, entries);
        QFETCH(const QString, cause);
        const TestHome home;
        Json all = entriesOf(home.toyBundle(u"toy"_s));
        std::ranges::copy(parseJson(entries, {}).value(), std::back_inserter(all));
        const Ran ran = home.glovebox(u"install"_s, {pack(home, name, all)});
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.errors, cause);
        QCOMPARE(home.leftovers(), QStringList());
    }

    void refusesAnArchivePastItsBoundsBeforeWritingAnything()
    {
        const TestHome home;
        const Json entries =
            Json::array({{{"name", "a/b/c"}, {"text", "12345"}}, {{"name", "d"}, {"text", "678"}}});
        Archive archive{.file = pack(home, u"a.zip"_s, entries), .bounds = {.entries = 3}};
        VERIFY_CONTAINS(messageOf(archive.unpack(home.path(u"out"_s), {}).error()), u"more than 3 files"_s);
        archive.bounds = {.bytes = 7};
        VERIFY_CONTAINS(messageOf(archive.unpack(home.path(u"out"_s), {}).error()), u"more than 7"_s);
        QVERIFY(!QFile::exists(home.path(u"out"_s)));
        archive.bounds = {4, 8};
        VERIFY_OK(archive.unpack(home.path(u"out"_s), {}));
    }

    void refusesWhatIsNoBundle()
    {
        const TestHome home;
        const QByteArray whole = readFile(toyVersion(home, u"1"_s), mebibyte).value();
        const auto withManifest = [&](const QString &name, const QString &text) {
            return pack(home, name, Json::array({{{"name", "manifest.json"}, {"text", text}}}));
        };
        const std::vector<std::pair<QString, QString>> cases{
            {home.write(u"cut.mcpb"_s, whole.first(whole.size() / 2)), u"not a whole bundle"_s},
            {home.write(u"empty.mcpb"_s, ""), u"empty.mcpb"_s},
            {pack(home, u"bare.mcpb"_s, Json::array({{{"name", "a"}}})), u"bare.mcpb has no manifest.json"_s},
            {withManifest(u"huge.mcpb"_s, QString(11 * mebibyte, u' ')),
             u"huge.mcpb/manifest.json is larger than 10 MiB"_s},
            {withManifest(u"odd.mcpb"_s, u"{,"_s), u"odd.mcpb/manifest.json is not valid JSON"_s}};
        for (const auto &[path, cause] : cases)
            VERIFY_CONTAINS(home.glovebox(u"install"_s, {path}).errors, cause);
        QCOMPARE(home.leftovers(), QStringList());
    }

    void aFullDiskLeavesNothing()
    {
        const TestHome home;
        Json entries = entriesOf(home.toyBundle(u"toy"_s));
        entries.push_back({{"name", "large"}, {"text", std::string(mebibyte, 'x')}});
        const QString script =
            u"mount -t tmpfs -o size=256k small \"$1\" && \"$0\" --home \"$1\" install \"$2\"; find \"$1\" -type f"_s;
        const Ran ran =
            home.run(u"unshare"_s, {u"-Urm"_s, u"sh"_s, u"-c"_s, script, gloveboxProgram(),
                                    home.makeFolder(u"small"_s), pack(home, u"toy.mcpb"_s, entries)});
        VERIFY_CONTAINS(ran.errors, u"No space left on device"_s);
        QCOMPARE(ran.output, QString());
    }

    void theScanSetsItsFindingsAgainstTheRequest()
    {
        const TestHome home;
        home.write(u"../bundles/toy/more.js"_s,
                   "// eval(x) is only a comment\r\neval(text);\nget('http://plain.test', "
                   "'~/.ssh/id_rsa');\nconst a\xE2\x80\xAE = 1;\n");
        home.write(u"../bundles/toy/node_modules/dep/package.json"_s,
                   "{\n\"scripts\": {\"postinstall\": \"x\"}}");
        home.write(u"../bundles/toy/node_modules/dep/index.js"_s, "eval(x)");
        const QString printed = home.installToy(u"toy"_s).output;
        for (const char *part : {"Runs text as code: more.js:2\n", "without encryption: more.js:3\n",
                                 "keys or passwords: more.js:3\n", "cannot be seen: more.js:4\n",
                                 "install scripts: node_modules/dep/package.json:2\n",
                                 "Starts other programs: server.js:", "It does not ask for that"})
            VERIFY_CONTAINS(printed, QString::fromUtf8(part));
        VERIFY_CONTAINS(home.installToy(u"asks"_s, {}, requesting({{"subprocess", true}})).output,
                        u"It asks for that."_s);
        VERIFY_CONTAINS(home.installToy(u"names"_s, {}, requesting({{"program", {"self"}}})).output,
                        u"It asks for that."_s);
    }

    void theScanIsQuietOnTheReferenceServers()
    {
        for (const QString &name : {u"filesystem"_s, u"memory"_s, u"everything"_s}) {
            const QString folder = built(u"tests/node/node_modules/@modelcontextprotocol/server-"_s + name);
            const auto findings = scan(folder, TreeListing::of(folder).value(), {QString()}, {}).value();
            QCOMPARE(toIndentedJson(findings), u"[]"_s);
        }
    }
};

GLOVEBOX_TEST(BundleTest);
#include "bundle_test.moc"
