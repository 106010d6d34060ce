#include "model/policy.h"
#include "support/mock_site.h"
#include "support/packing.h"

#include <QSysInfo>

using namespace glovebox;
using namespace glovebox::testing;

class HubTest : public QObject {
    Q_OBJECT

    static QString toyTar(const TestHome &home, const Json &more = {})
    {
        Json entries = Json::array(
            {{{"name", "toy-1.0/src/server.js"}, {"file", built(u"tests/fixtures/toy-server.js"_s)}}});
        if (!more.is_null())
            entries.push_back(more);
        return pack(home, u"hub/bundle.tar.gz"_s, entries);
    }

    static Json dialectA(const QString &bundle, const QString &script = u"src/server.js"_s)
    {
        const QString processor = QSysInfo::currentCpuArchitecture().replace(u"x86_64"_s, u"amd64"_s);
        return {{"schema_version", 1},
                {"package", {{"id", "acme/toy"}, {"version", "1.0.0"}}},
                {"bundle", {{"digest", QString(u"sha256:"_s + sha256Of(bundle))}}},
                {"entrypoints", Json::array({{{"os", "windows"}, {"arch", processor}, {"command", "toy.exe"}},
                                             {{"os", "linux"},
                                              {"arch", processor},
                                              {"command", "node"},
                                              {"args", Json::array({script})}}})}};
    }

    static Json dialectB()
    {
        return Json::parse(R"({"schema_version": "1.0", "package": {"id": "acme/toy", "version": "1.0.0"},
            "runtime": {"type": "node", "version": "20"}, "certification": {"level": 3, "score": 91.5},
            "entrypoint": {"command": ["node"], "args": ["server.js"], "env": {"MODE": "b"}, "workdir": "src"},
            "permissions": {"network": {"outbound": ["api.test"], "inbound": false}, "env_vars": ["LANG", "*"],
                            "filesystem": {"read": ["./data", "*"], "write": [], "execute": []}},
            "resources": {"memory_mb": 300, "cpu_millicores": 1500, "timeout_seconds": 0}})");
    }

    /// What a private hub says of dialectB(), whose bundle it keeps on another server.
    static Json serve(const TestHome &home, MockSite &hub, MockSite &storage)
    {
        const QString manifest = home.write(u"hub/manifest.json"_s, toJsonLine(dialectB()));
        const QString bundle = toyTar(home);
        const QString manifestDigest = u"sha256:"_s + sha256Of(manifest);
        const QString bundleDigest = u"sha256:"_s + sha256Of(bundle);
        const QString artifacts = u"/v1/org/acme/artifacts/"_s;
        hub.route(artifacts + manifestDigest + u"/manifest"_s, {{"file", manifest}, {"token", "hub-token"}});
        hub.route(artifacts + bundleDigest + u"/bundle"_s,
                  {{"status", 307}, {"headers", {{"location", storage.url(u"/blob"_s, "http")}}}});
        storage.route(u"/blob"_s, {{"file", bundle}});
        return {{"origin", "verified"},
                {"resolved",
                 {{"version", "1.0.0"},
                  {"status", "published"},
                  {"certification_level", 2},
                  {"manifest", {{"digest", manifestDigest}}},
                  {"bundle", {{"digest", bundleDigest}}}}}};
    }

    static void resolve(MockSite &hub, const QString &reference, const Json &answer)
    {
        hub.route(u"/v1/org/acme/mcps/toy/resolve?ref="_s + QString(reference).replace(u':', u"%3A"_s),
                  {{"json", answer}, {"token", "hub-token"}});
    }

private slots:
    void dialectAsRequestBecomesOurs()
    {
        const TestHome home;
        Json manifest = dialectA(toyTar(home));
        manifest["permissions_requested"] = {{"network", Json::array({"api.test", "*"})},
                                             {"environment", Json::array({"LANG"})},
                                             {"subprocess", true},
                                             {"filesystem", Json::array({home.makeFolder(u"out"_s), "*"})},
                                             {"filesystem_read", Json::array({home.makeFolder(u"in"_s)})}};
        manifest["limits_recommended"] = {{"max_cpu", "1500"},
                                          {"max_memory", "300M"},
                                          {"max_pids", 64},
                                          {"max_fds", 200},
                                          {"timeout", "5m"}};
        home.write(u"hub/manifest.json"_s, toJsonLine(manifest));
        const Ran installed = home.glovebox(u"install --yes --json ~/hub/manifest.json"_s);
        VERIFY_OK(installed);
        const auto granted = installed.json().at("granted").get<Policy>();
        QStringList described;
        for (const Grant &grant : granted.grants)
            described << grant.describe(home.path());
        QCOMPARE(
            described.join(u"; "),
            u"Read ~/in; Read and change ~/out; Connect to api.test; See the variable LANG; Start other programs"_s);
        QCOMPARE(granted.limits, (LimitChanges{{u"cpu"_s, 150},
                                               {u"memory"_s, 300 * mebibyte},
                                               {u"pids"_s, 64},
                                               {u"fds"_s, 200},
                                               {u"timeout"_s, 300'000}}));
        VERIFY_OK(home.call(u"toy"_s, u"describe"_s));
    }

    void dialectBStartsInItsFolderAndIsNotTakenAtItsWord()
    {
        const TestHome home;
        home.write(u"hub/manifest.json"_s, toJsonLine(dialectB()));
        const Ran installed = home.glovebox(u"install --yes --json"_s, {toyTar(home)});
        VERIFY_OK(installed);
        QCOMPARE(installed.json().at("granted").get<Policy>().summary(), u"1 host · Sees LANG"_s);
        QCOMPARE(installed.json().at("provenance").at("score").get<int>(), -1);
        const Json seen = home.call(u"toy"_s, u"describe"_s).json();
        QCOMPARE(textAt(seen, "cwd") + u' ' + textAt(member(seen, "env"), "MODE"),
                 u"/.glovebox/tool/src b"_s);
    }

    void anUnsoundPackageIsRefused()
    {
        const TestHome home;
        const auto errorsOf = [&](const Json &manifest) {
            return home.glovebox(u"install"_s, {home.write(u"hub/manifest.json"_s, toJsonLine(manifest))})
                .errors;
        };
        Json manifest = dialectA(toyTar(home));
        for (const char *path : {"/a/../b", "../a", "/a\u200Bb", "/1/2/3/4/5/6/7/8/9/10/11"}) {
            manifest["permissions_requested"]["filesystem"] = Json::array({path});
            VERIFY_CONTAINS(errorsOf(manifest), u"paths"_s);
        }
        const QString linked = toyTar(home, {{"name", "toy-1.0/l"}, {"link", "src"}});
        VERIFY_CONTAINS(errorsOf(manifest), u"have the digest"_s);
        VERIFY_CONTAINS(errorsOf(dialectA(linked)), u"is a link, which this format does not allow"_s);
        manifest = dialectA(toyTar(home));
        manifest["entrypoints"].erase(1);
        VERIFY_CONTAINS(errorsOf(manifest), u"no entry point for linux"_s);
        QVERIFY(QFile::remove(toyTar(home)));
        VERIFY_CONTAINS(errorsOf(dialectB()), u"No bundle that belongs"_s);
        QCOMPARE(home.leftovers(), QStringList());
    }

    void aPrivateHubServesByVersionCommitOrDigest()
    {
        const TestHome home;
        const TestHome elsewhere;
        MockSite hub(home);
        MockSite storage(elsewhere);
        const Json answer = serve(home, hub, storage);
        const QStringList references{u"1.0.0"_s, u"3f2a9c1"_s,
                                     textAt(answer["resolved"]["bundle"], "digest")};
        for (const QString &reference : references)
            resolve(hub, reference, answer);
        hub.route(u"/v1/catalog"_s,
                  {{"json",
                    {{"packages", Json::array({{{"package", "acme/toy"}, {"latest_version", "1.0.0"}}})}}}});

        VERIFY_CONTAINS(home.glovebox(u"install hub:acme/toy@1.0.0"_s).errors, u"No hub is set"_s);
        VERIFY_OK(home.glovebox(u"sources --hub"_s, {hub.url({}, "http")}));
        VERIFY_CONTAINS(home.glovebox(u"install hub:acme/toy@1.0.0"_s).errors, u"Sign in first"_s);
        VERIFY_OK(home.glovebox(u"sources --hub-token"_s, {}, "hub-token\n"));
        for (const QString &reference : references) {
            const Ran installed =
                home.glovebox(u"install --yes hub:acme/toy@%1 --name t%2"_s.arg(reference).arg(
                    references.indexOf(reference)));
            VERIFY_CONTAINS(
                installed.output + installed.errors,
                u"origin as “verified”.\nThe hub has certified it at level 2 of 3.\nIts score there is 91"_s);
        }
        VERIFY_OK(home.call(u"t0"_s, u"describe"_s));
        VERIFY_CONTAINS(home.glovebox(u"update t1"_s).output, u"up to date"_s);
        VERIFY_CONTAINS(storage.heard(), u"/blob"_s);
        QVERIFY(!storage.heard().contains(u"hub-token"));
        QVERIFY(!home.read(u".local/share/glovebox/sources.json"_s).contains("hub-token"));
        // Nor does the token go to the next hub.
        QCOMPARE(home.glovebox(u"sources --json --hub"_s, {storage.url()}).json().at("hubToken").get<bool>(),
                 false);
    }

    void whatTheHubDisownsOrMisstatesIsRefused()
    {
        const TestHome home;
        MockSite hub(home);
        const Json sound = serve(home, hub, hub);
        VERIFY_OK(home.glovebox(u"sources --hub-token --hub"_s, {hub.url({}, "http")}, "hub-token"));
        const QString zeros = u"sha256:"_s + QString(64, u'0');
        const std::vector<std::pair<Json, QString>> cases{
            {{{"status", "quarantined"}}, u"as quarantined"_s},
            {{{"status", "revoked"}}, u"as revoked"_s},
            {{{"bundle", {{"digest", nullptr}}}}, u"gave no SHA-256"_s},
            {{{"bundle", {{"digest", zeros}, {"url", "/blob"}}}}, u"acme/toy have the digest"_s},
            {{{"manifest", {{"digest", zeros}, {"url", "/blob"}}}},
             u"manifest of acme/toy have the digest"_s}};
        for (const auto &[patch, cause] : cases) {
            Json answer = sound;
            answer["resolved"].merge_patch(patch);
            resolve(hub, u"1.0.0"_s, answer);
            VERIFY_CONTAINS(home.glovebox(u"install hub:acme/toy@1.0.0"_s).errors, cause);
        }
        resolve(hub, zeros, sound);
        VERIFY_CONTAINS(home.glovebox(u"install hub:acme/toy@"_s + zeros).errors, u"have the digest"_s);
        QCOMPARE(home.leftovers(), QStringList());
    }

    void aServerOfTheHttpTransportIsOfferedOnLoopback()
    {
        const TestHome home;
        const int port = MockSite(home).port("http"); // Free again, now that its listener has gone.
        const auto publish = [&](const QString &version) {
            const QString code =
                u"require('http').createServer((_, reply) => reply.end(JSON.stringify({jsonrpc: '2.0', result: '%1'}))).listen(%2)"_s;
            Json manifest =
                dialectA(toyTar(home, {{"name", "toy-1.0/web.js"}, {"text", code.arg(version).arg(port)}}),
                         u"web.js"_s);
            manifest["transport"] = {{"type", "http"}, {"port", port}};
            return home.write(u"hub/manifest.json"_s, toJsonLine(manifest));
        };
        VERIFY_CONTAINS(home.glovebox(u"install --yes"_s, {publish(u"first"_s)}).output,
                        u"It serves on port"_s);
        publish(u"second"_s);
        VERIFY_OK(home.glovebox(u"update toy"_s));

        const auto run = home.start(gloveboxProgram(), {u"run"_s, u"toy"_s});
        const QStringList request{u"-s"_s, u"http://127.0.0.1:%1/mcp"_s.arg(port)};
        QTRY_VERIFY_WITH_TIMEOUT(home.run(u"curl"_s, request).output.contains(u"second"), timeoutMillis);
        publish(u"third"_s);
        VERIFY_CONTAINS(home.glovebox(u"update toy"_s).errors, u"which is in use"_s);
        run->terminate();
        finish(*run);
    }
};

GLOVEBOX_TEST(HubTest);
#include "hub_test.moc"
