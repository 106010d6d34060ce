#include "formats/image_layers.h"
#include "store/tree_listing.h"
#include "support/administered.h"
#include "support/images.h"
#include "support/mock_site.h"

using namespace glovebox;
using namespace glovebox::testing;

/// Pulling and unpacking images.
class ImagesTest : public QObject {
    Q_OBJECT

    /// A registry that answers as a test says, with the image "box".
    struct FaultySite {
        TestHome home;
        MockSite site{home};
        ImageLayout layout{home};
        Json manifest;

        void offer(const std::vector<Json> &layers)
        {
            manifest = layout.build(u"box"_s, {{"Cmd", {"/server"}}}, layers);
            site.route(u"/v2/box/manifests/latest"_s, {{"file", layout.blob(manifest.at("entry"))}});
            serve(manifest.at("config"));
            for (const Json &layer : manifest.at("layers"))
                serve(layer);
        }
        void serve(const Json &part, Json reply = Json::object())
        {
            reply["file"] = layout.blob(part);
            site.route(u"/v2/box/blobs/"_s + textAt(part, "digest"), reply);
        }
        [[nodiscard]] QString command() const
        {
            return u"install --yes oci:127.0.0.1:%1/box"_s.arg(site.port("https"));
        }
    };

    static QString digestOfTree(const QString &folder)
    {
        return TreeListing::of(folder).value_or(TreeListing()).digest;
    }
    static QString rootOf(const TestHome &home, const QString &tool)
    {
        return home.path(home.codeOf(tool) + u"root"_s);
    }

private slots:
    void theTreeIsThatOfUmoci()
    {
        const TestHome home;
        const ImageSite site(home);
        const ImageLayout layout(home);
        const Json first =
            imageLayer(R"([{'name':'usr/bin/a','text':'a','mode':'4755'}, {'name':'bin','link':'usr/bin'},
            {'name':'usr/bin/same','hard':'usr/bin/a'}, {'name':'etc/gone','text':''}, {'name':'opt/old/deep/x','text':'x'},
            {'name':'opt/kept/y','text':'y'}, {'name':'lib64','link':'/usr/lib'}, {'name':'usr/lib','mode':'555'},
            {'name':'was-file','text':''}, {'name':'was-folder/z','text':''}, {'name':'a\\x2db \u00e9','text':''}])");
        const Json second =
            imageLayer(R"([{'name':'opt/kept/new','text':'n'}, {'name':'opt/.wh..wh..opq','text':''},
            {'name':'etc/.wh.gone','text':''}, {'name':'bin/b','text':'b','mode':'755'}, {'name':'lib64/c.so','text':'c'},
            {'name':'was-file'}, {'name':'was-folder','link':'/etc'}, {'name':'usr/bin/a','text':'other'},
            {'name':'./later','hard':'bin/b'}])");
        layout.build(u"box"_s, {{"Cmd", {"b"}}}, {first, second});
        VERIFY_OK(home.glovebox(u"install --yes oci:"_s + site.push(u"box"_s, u"public/box:1"_s)));
        const QString ours = rootOf(home, u"box"_s);
        const QString theirs = layout.unpackedByUmoci(u"box"_s);
        QCOMPARE(home.run(u"diff"_s, {u"-r"_s, u"--no-dereference"_s, ours, theirs}).output, QString());
        QCOMPARE(digestOfTree(ours), digestOfTree(theirs));
        QCOMPARE(home.run(u"find"_s, {ours, u"-perm"_s, u"/6000"_s}).output, QString());
    }

    void aPrivateImageTakesTheStoredLogIn()
    {
        TestHome home;
        const ImageSite site(home);
        ImageLayout(home).build(
            u"box"_s, {{"Cmd", {"/a"}}},
            {imageLayer("[{'name':'a','text':''}, {'name':'dev/sda','device':1}]", "zstd")});
        const QString install = u"install --yes oci:%1 --name "_s.arg(site.push(u"box"_s, u"mine/box"_s));
        home.write(u".docker/config.json"_s, {});
        VERIFY_CONTAINS(home.glovebox(install + u'a').errors, u"docker login "_s + site.host());

        const auto store = [&](const Json &entry, const char *helper) {
            home.write(u".docker/config.json"_s,
                       toJsonLine({{"auths", {{site.host().toStdString(), entry}}}, {"credsStore", helper}}));
        };
        store({{"auth", QByteArray("me:sesame").toBase64().toStdString()}}, "");
        VERIFY_OK(home.glovebox(install + u'a'));
        QCOMPARE(QDir(rootOf(home, u"a"_s) + u"/dev"_s).entryList(QDir::System | QDir::Files), QStringList());

        store(Json::object(), "test");
        QFile::setPermissions(home.write(u"bin/docker-credential-test"_s,
                                         "#!/bin/sh\necho '{\"Username\":\"me\",\"Secret\":\"sesame\"}'"),
                              QFile::ReadOwner | QFile::ExeOwner);
        home.environment.insert(u"PATH"_s, home.path(u"bin:"_s) + home.environment.value(u"PATH"_s));
        VERIFY_OK(home.glovebox(install + u'b'));
    }

    void updatesFollowTheTagAndShareLayers()
    {
        const TestHome home;
        const ImageSite site(home);
        const ImageLayout layout(home);
        const auto publish = [&](const QByteArray &edition) {
            const Json manifest =
                buildToyImage(layout, u"toy"_s, imageLayer("[{'name':'edition','text':'" + edition + "'}]"));
            return site.push(u"toy"_s, u"public/toy:latest"_s) + u'@'
                   + textAt(manifest.at("entry"), "digest");
        };
        const auto editionOf = [&](const TestHome &user, const QString &tool) {
            return user.call(tool, u"read"_s, {{"path", "/edition"}}).output.trimmed();
        };
        const QString first = publish("1");
        VERIFY_OK(home.glovebox(u"install --yes oci:"_s + first.section(u'@', 0, 0)));
        VERIFY_CONTAINS(home.glovebox(u"outdated"_s).output, u"No tool is outdated"_s);
        const QByteArray exported = home.glovebox(u"export"_s).output.toUtf8();
        publish("2");
        VERIFY_CONTAINS(home.glovebox(u"outdated"_s).output, u"with other files"_s);
        VERIFY_OK(home.glovebox(u"update toy"_s));
        QCOMPARE(editionOf(home, u"toy"_s), u"2"_s);
        VERIFY_OK(home.glovebox(u"rollback toy"_s));
        QCOMPARE(editionOf(home, u"toy"_s), u"1"_s);

        const TestHome other;
        VERIFY_OK(other.glovebox(u"network --ca"_s, {home.path(u"../registry/ca.pem"_s)}));
        VERIFY_OK(other.glovebox(u"import --yes"_s, {other.write(u"tools.json"_s, exported)}));
        QCOMPARE(editionOf(other, u"toy"_s), u"1"_s);
        VERIFY_OK(other.glovebox(u"install --yes --name next oci:"_s + first.section(u'@', 0, 0)));
        const auto nodeOf = [&](const QString &tool) {
            return QString(rootOf(other, tool) + u"/usr/local/bin/node"_s).toStdString();
        };
        QVERIFY(std::filesystem::equivalent(nodeOf(u"toy"_s), nodeOf(u"next"_s)));
    }

    void anIndexLeadsToThisProcessorsImageAndABlobMayLieElsewhere()
    {
        FaultySite scene;
        const Json foreign =
            scene.layout.build(u"foreign"_s, Json::object(), {}, {{"architecture", "s390x"}}).at("entry");
        scene.offer({imageLayer("[{'name':'server','text':'ours'}]")});
        const Json &entry = scene.manifest.at("entry");
        scene.site.route(u"/v2/box/manifests/latest"_s, {{"json", {{"manifests", Json::array({foreign})}}}});
        VERIFY_CONTAINS(scene.home.glovebox(scene.command()).errors, u"The image is for linux/s390x"_s);

        scene.site.route(u"/v2/box/manifests/latest"_s, {{"json", {{"manifests", {foreign, entry}}}}});
        scene.site.route(u"/v2/box/manifests/"_s + textAt(entry, "digest"),
                         {{"file", scene.layout.blob(entry)}});
        const Json &layer = scene.manifest.at("layers").at(0);
        scene.serve(layer, {{"status", 307}, {"headers", {{"location", "/elsewhere"}}}});
        scene.site.route(u"/elsewhere"_s, {{"file", scene.layout.blob(layer)}});
        VERIFY_OK(scene.home.glovebox(scene.command()));
        QCOMPARE(scene.home.read(scene.home.codeOf(u"box"_s) + u"root/server"_s), "ours");
    }

    void aDamagedLayerOrAKillLeavesNothing()
    {
        FaultySite scene;
        scene.offer(
            {imageLayer("[{'name':'a','text':'a'}]"), imageLayer("[{'name':'server','text':'honest'}]", "")});
        const Json last = scene.manifest.at("layers").at(1);
        scene.serve(last, {{"cutAfter", 600}});
        VERIFY_CONTAINS(scene.home.glovebox(scene.command()).errors, u"cut off"_s);
        QCOMPARE(scene.home.leftovers(), QStringList());

        scene.serve(last, {{"stalls", true}});
        const qsizetype before = scene.site.heard().count(textAt(last, "digest"));
        const auto pull = scene.home.start(gloveboxProgram(), scene.home.words(scene.command()));
        QTRY_VERIFY_WITH_TIMEOUT(scene.site.heard().count(textAt(last, "digest")) > before, timeoutMillis);
        pull->kill();
        pull->waitForFinished();

        const QString file = scene.layout.blob(last);
        VERIFY_OK(writePrivateFile(file, readFile(file, 1 << 20).value().replace("honest", "forged")));
        scene.serve(last);
        VERIFY_CONTAINS(scene.home.glovebox(scene.command()).errors, u"have the digest"_s);
        VERIFY_CONTAINS(scene.home.glovebox(scene.command() + u"@sha256:"_s + QString(64, u'0')).errors,
                        u"404"_s);
        QCOMPARE(scene.home.leftovers(), QStringList());
    }

    void noLayerReachesOutOfItsTree()
    {
        FaultySite scene;
        const QByteArray outside = scene.home.makeFolder(u"outside"_s).toUtf8();
        scene.home.write(u"outside/mine"_s, "mine");
        const QStringList before = scene.home.snapshot(u"outside"_s);
        const QByteArray up = QByteArray("../").repeated(30) + outside;
        for (const QByteArray &entries : QByteArrayList{
                 "[{'name':'" + up + "/x','text':''}]",
                 "[{'name':'l','link':'" + up + "'}, {'name':'l/x','text':''}]",
                 "[{'name':'l','link':'" + up + "'}, {'name':'l/.wh.mine','text':''}]",
                 "[{'name':'h','hard':'" + up + "/mine'}]", "[{'name':'h','hard':'" + outside + "/mine'}]",
                 "[{'name':'.wh...','text':''}]", "[{'name':'l','link':'l'}, {'name':'l/x','text':''}]"}) {
            scene.offer({imageLayer(entries)});
            QVERIFY2(scene.home.glovebox(scene.command()).status == 1, entries.constData());
            QCOMPARE(scene.home.leftovers(), QStringList());
        }
        scene.offer({imageLayer("[{'name':'l','link':'" + outside + "'}, {'name':'f','link':'" + outside
                                + "/mine'}]"),
                     imageLayer("[{'name':'l/x','text':''}, {'name':'l/.wh..wh..opq','text':''}, "
                                "{'name':'f','text':'theirs'}]")});
        VERIFY_OK(scene.home.glovebox(scene.command()));
        QVERIFY(QFileInfo::exists(rootOf(scene.home, u"box"_s) + QString::fromUtf8(outside) + u"/x"_s));
        QCOMPARE(scene.home.snapshot(u"outside"_s), before);
    }

    void anImagePastTheLimitsIsRefused()
    {
        const TestHome home;
        const ImageLayout layout(home);
        const auto unpack = [&](const QByteArray &entries) {
            const Json manifest = layout.build(u"box"_s, Json::object(), {imageLayer(entries)});
            const QTemporaryDir root;
            return ImageLayers(root.path(), {}, {.entries = 20, .bytes = 100})
                .apply(layout.blob(manifest.at("layers").at(0)), {})
                .has_value();
        };
        const QByteArray files = "[{'name':'a','text':''}, {'name':'b','text':''}, {'name':'c','text':''}";
        QVERIFY(unpack(files + ']'));
        QVERIFY(!unpack(files + QByteArray(", {'name':'.wh..wh..opq','text':''}").repeated(6) + ']'));
        QVERIFY(!unpack("[{'name':'.wh.a','text':'" + QByteArray(101, 'a') + "'}]"));
        QVERIFY(!unpack("[{'name':'" + QByteArray("a/").repeated(30) + "b'}, {'name':'c'}]"));
    }

    void bothKindsOfArchiveAreRead()
    {
        const TestHome home;
        const ImageLayout layout(home);
        layout.build(u"box"_s, {{"Cmd", {"/a"}}},
                     {imageLayer("[{'name':'a','text':'1'}]"), imageLayer("[{'name':'a','text':'2'}]")});
        VERIFY_OK(home.glovebox(u"install --yes"_s, {layout.archive()}));
        const QString saved = home.path(u"saved.tar"_s);
        VERIFY_OK(home.run(u"skopeo"_s, {u"--insecure-policy"_s, u"copy"_s,
                                         u"oci:%1:box"_s.arg(layout.path()), u"docker-archive:"_s + saved}));
        VERIFY_OK(home.glovebox(u"install --yes oci-archive:"_s + saved));
        for (const QString &tool : {u"box"_s, u"saved"_s})
            QCOMPARE(home.read(home.codeOf(tool) + u"root/a"_s), "2");
        VERIFY_CONTAINS(
            home.glovebox(u"install oci-archive:"_s + home.write(u"no.tar"_s, QByteArray(1024, '\0'))).errors,
            u"not a container image"_s);
        writeAdminPolicy(home, R"({"sources": ["oci"]})");
        VERIFY_CONTAINS(home.run(u"unshare"_s, underAdministration(home, {gloveboxProgram(), u"install"_s,
                                                                          u"--name=c"_s, layout.archive()}))
                            .errors,
                        u"does not allow"_s);
    }

    void theRegistrysImagesAreInstalledWithTheirVariables()
    {
        FaultySite scene;
        scene.manifest = buildToyImage(scene.layout, u"box"_s);
        scene.site.route(u"/v2/box/manifests/1.0"_s,
                         {{"file", scene.layout.blob(scene.manifest.at("entry"))}});
        scene.serve(scene.manifest.at("config"));
        for (const Json &layer : scene.manifest.at("layers"))
            scene.serve(layer);
        const Json variable{{"type", "named"},
                            {"name", "-e"},
                            {"value", "COLOUR={colour}"},
                            {"variables", {{"colour", {{"isRequired", true}}}}}};
        const Json package{
            {"registryType", "oci"},
            {"identifier", u"127.0.0.1:%1/box:1.0"_s.arg(scene.site.port("https"))},
            {"runtimeArguments", Json::array({variable})},
            {"packageArguments", Json::array({Json{{"type", "positional"}, {"value", "stdio"}}})}};
        scene.site.route(
            u"/v0.1/servers/test.site%2Ftoy/versions/latest"_s,
            {{"json",
              {{"server",
                {{"name", "test.site/toy"}, {"version", "1.0.0"}, {"packages", Json::array({package})}}}}}});
        VERIFY_OK(scene.home.glovebox(u"sources --registry"_s, {scene.site.url()}));
        VERIFY_OK(scene.home.glovebox(u"install --yes registry:test.site/toy --set colour=red"_s));
        const Json seen = scene.home.describeToy().json();
        QCOMPARE(textAt(member(seen, "env"), "COLOUR"), u"red"_s);
        QCOMPARE(seen.at("argv").back().get<QString>(), u"stdio"_s);
    }
};

GLOVEBOX_TEST(ImagesTest);
#include "images_test.moc"
