#include "base/files.h"
#include "support/packing.h"

using namespace glovebox;
using namespace glovebox::testing;

/// Programs, their archives, and linked folders.
class LocalTest : public QObject {
    Q_OBJECT

    static QByteArray toyCode()
    {
        return readFile(built(u"tests/fixtures/toy-server.js"_s), mebibyte).value();
    }

private slots:
    void aPlainProgramIsCopied()
    {
        const TestHome home;
        const QString script =
            home.write(u"Downloads/weather-1.2.0-linux-x64"_s, "#!/usr/bin/env node\n" + toyCode());
        VERIFY_CONTAINS(home.glovebox(u"install --yes"_s, {script}).output,
                        u"Installed weather 1.2.0 as “weather”"_s);
        QVERIFY(QFile::remove(script));
        QCOMPARE(home.call(u"weather"_s, u"echo"_s, {{"text", "hi"}}).output.trimmed(), u"hi"_s);
    }

    void aReleasesArchiveGivesItsOneProgram()
    {
        const TestHome home;
        Json entries = Json::array({{{"name", "mirror_2.1/bin/mirror"}, {"file", "/bin/cat"}},
                                    {{"name", "mirror_2.1/install.sh"}, {"text", "#!/bin/sh\n"}},
                                    {{"name", "mirror_2.1/README"}, {"link", "install.sh"}}});
        VERIFY_OK(home.glovebox(u"install --yes"_s, {pack(home, u"mirror_2.1_linux.tar.gz"_s, entries)}));
        VERIFY_CONTAINS(
            home.glovebox(u"run mirror"_s, {}, "{\"jsonrpc\":\"2.0\",\"method\":\"hello\"}\n").output,
            u"hello"_s);

        entries.push_back({{"name", "mirror_2.1/bin/other"}, {"file", "/bin/true"}});
        const QString two = pack(home, u"two.tar.gz"_s, entries);
        VERIFY_CONTAINS(home.glovebox(u"install"_s, {two}).errors, u"--program: bin/mirror, bin/other"_s);
        VERIFY_CONTAINS(home.glovebox(u"install --program other"_s, {two}).output, u"as “other”"_s);
    }

    void aLinkedFolderRunsInPlaceAndSurvivesARebuild()
    {
        const TestHome home;
        const QString folder = home.toyBundle(u"toy"_s);
        VERIFY_CONTAINS(home.glovebox(u"install --yes --link"_s, {folder}).output, u"Unverified"_s);
        VERIFY_CONTAINS(home.glovebox(u"list"_s).output, u"linked, unverified"_s);
        VERIFY_CONTAINS(
            home.call(u"toy"_s, u"write"_s, {{"path", QString(folder + u"/x"_s)}, {"text", ""}}).output,
            u"EROFS"_s);

        VERIFY_OK(removeTree(folder));
        VERIFY_CONTAINS(home.call(u"toy"_s, u"echo"_s).errors, u"which is not there"_s);
        home.write(u"../bundles/toy/server.js"_s, toyCode().replace("=> text,", "=> `new ${text}`,"));
        QCOMPARE(home.call(u"toy"_s, u"echo"_s, {{"text", "hi"}}).output.trimmed(), u"new hi"_s);

        VERIFY_OK(home.glovebox(u"remove toy"_s));
        QVERIFY(QFile::exists(folder + u"/server.js"_s));
    }

    void aFolderWithoutAManifestIsLinkedWithItsCommand()
    {
        const TestHome home;
        const QString script = home.write(u"work/server/dist/index.js"_s, toyCode());
        const QString key = home.write(u"work/server/.ssh/key"_s, "a key");
        const QString beside = home.write(u"work/beside"_s, "private");
        VERIFY_OK(home.glovebox(u"install ~/work/server --link --yes -- node dist/index.js dist"_s));
        QCOMPARE(home.call(u"server"_s, u"describe"_s).json().at("argv").get<QStringList>(),
                 (QStringList{script, u"dist"_s}));
        VERIFY_CONTAINS(home.call(u"server"_s, u"read"_s, {{"path", beside}}).output, u"ENOENT"_s);
        QVERIFY(home.call(u"server"_s, u"read"_s, {{"path", key}})
                    .output.startsWith(u"\nGlovebox gave this tool an empty file"));
        const QString own = home.write(u"work/server/.env"_s, "its own");
        QCOMPARE(home.call(u"server"_s, u"read"_s, {{"path", own}}).output, u"its own\n"_s);
        VERIFY_OK(home.glovebox(u"install ~/work/server --link --yes --name absolute -- node"_s, {script}));
        VERIFY_OK(home.call(u"absolute"_s, u"describe"_s));
    }

    void whatCannotBeLinkedIsRefused()
    {
        const TestHome home;
        home.write(u".ssh/server.js"_s, toyCode());
        home.toyBundle(u"toy"_s);
        const std::vector<std::pair<QString, QString>> cases{
            {u"~ --link -- node server.js"_s, u"cannot be linked"_s},
            {u"~/.ssh --link -- node server.js"_s, u"cannot be linked"_s},
            {u"npm:toy --link"_s, u"Only a folder can be linked"_s},
            {u"~/../bundles/toy --link --sha256 00"_s, u"has no digest"_s}};
        for (const auto &[arguments, cause] : cases)
            VERIFY_CONTAINS(home.glovebox(u"install "_s + arguments).errors, cause);
        QCOMPARE(home.leftovers(), QStringList());
    }
};

GLOVEBOX_TEST(LocalTest);
#include "local_test.moc"
