#include "base/paths.h"
#include "install/install_scripts.h"
#include "support/mock_hosts.h"
#include "support/mock_site.h"

#include <QStandardPaths>

using namespace glovebox;
using namespace glovebox::testing;

class NpmInstallTest : public QObject {
    Q_OBJECT

    /// Puts a Node in the home folder first on PATH, as a version manager would. Returns its prefix.
    static QString useOwnNode(TestHome &home, const QString &npm = {})
    {
        const QString node = resolvedPath(QStandardPaths::findExecutable(u"node"_s));
        QFile::copy(node, home.makeFolder(u"own/bin"_s) + u"/node"_s);
        home.link(u"own/include"_s, parentOf(parentOf(node)) + u"/include"_s);
        if (!npm.isEmpty())
            home.link(u"own/bin/npm"_s, npm);
        home.environment.insert(u"PATH"_s, home.path(u"own/bin:"_s) + qEnvironmentVariable("PATH"));
        return home.path(u"own"_s);
    }

private slots:
    void aNativeModuleIsNamedAndBuiltWithNodesOwnHeaders()
    {
        const TestHome home;
        const auto registry = startNpmRegistry(home);
        const Ran installed = home.glovebox(u"install --yes npm:native --with scripted"_s);
        VERIFY_OK(installed);
        VERIFY_CONTAINS(installed.errors, u"such scripts: native@1.0.0, scripted@1.0.0."_s);
        VERIFY_CONTAINS(installed.errors, u"glovebox update native npm:native --allow-scripts"_s);
        const QString node = resolvedPath(QStandardPaths::findExecutable(u"node"_s));
        if (!QFile::exists(parentOf(parentOf(node)) + u"/include/node/common.gypi"_s))
            SKIP_BECAUSE("It takes Node's headers, which Debian has in libnode-dev.");
        VERIFY_OK(home.glovebox(u"update native npm:native --allow-scripts"_s));
        QVERIFY(!lacksNativeModule(home.path(home.codeOf(u"native"_s))));
        QCOMPARE(home.call(u"native"_s, u"label"_s).output.trimmed(), u"built"_s);
    }

    void aPrebuiltModuleCountsOnlyForThisSystem()
    {
        const TestHome home;
        home.write(u"code/package-lock.json"_s,
                   R"({"name": "glovebox-tool", "packages": {"": {}, "node_modules/a": {}}})");
        home.write(u"code/node_modules/a/package.json"_s, R"({"name": "a", "version": "1.0.0"})");
        home.write(u"code/node_modules/a/binding.gyp"_s, "{}");
        home.write(u"code/node_modules/a/prebuilds/win32-x64/a.node"_s, "");
        QCOMPARE(packagesWithScripts(home.path(u"code"_s)), QStringList{u"a@1.0.0"_s});
        QVERIFY(lacksNativeModule(home.path(u"code"_s)));
        home.write(u"code/node_modules/a/prebuilds/linux-%1/a.node"_s.arg(QSysInfo::currentCpuArchitecture()),
                   "");
        QVERIFY(!lacksNativeModule(home.path(u"code"_s)));
    }

    void npm12RunsAllowedScriptsToo()
    {
        const QString npm = built(u"tests/node/node_modules/npm12/bin/npm-cli.js"_s);
        QVERIFY2(QFile::exists(npm), "./dev test fetches it.");
        TestHome home;
        if (nodeMajorVersion(home) < 20)
            SKIP_BECAUSE("npm 12 does not start on Node 18.");
        const auto registry = startNpmRegistry(home);
        useOwnNode(home, npm);
        VERIFY_OK(home.glovebox(u"install npm:scripted --allow-scripts"_s));
        QVERIFY(home.read(home.codeOf(u"scripted"_s) + u"node_modules/scripted/script-ran"_s)
                    .contains("npm/12."));
    }

    void aShellScriptRunsAsOneAndFindsItsNode()
    {
        TestHome home;
        const auto registry = startNpmRegistry(home);
        const QString prefix = useOwnNode(home);
        VERIFY_OK(home.glovebox(u"install --yes npm:shell-started"_s));
        const Ran called = home.call(u"shell-started"_s, u"label"_s);
        QCOMPARE(called.output.trimmed() + called.errors, prefix + u"/bin/node"_s);
    }

    void aProgramIsTakenFromWhicheverPackageHasIt()
    {
        const TestHome home;
        const auto registry = startNpmRegistry(home);
        VERIFY_OK(
            home.glovebox(u"install --yes npm:scripted --with shell-started --program shell-started"_s));
        VERIFY_CONTAINS(home.call(u"scripted"_s, u"label"_s).output, u"/node"_s);
    }

    void npmsAuthoritiesCountBesideGloveboxs_data()
    {
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("npms");
        QTest::newRow("ours has it") << u"~/../site/ca.pem"_s
                                     << u"cafile=/etc/ssl/certs/ca-certificates.crt"_s;
        QTest::newRow("npm's file has it") << u"/etc/ssl/certs"_s << u"cafile=%1"_s;
        QTest::newRow("npm's text has it") << u"/etc/ssl/certs"_s << u"ca[]=%2"_s;
    }
    void npmsAuthoritiesCountBesideGloveboxs()
    {
        QFETCH(const QString, ours);
        QFETCH(QString, npms);
        const TestHome home;
        MockSite site(home);
        const QString certificate =
            QString::fromUtf8(toJsonLine(home.read(u"../site/ca.pem"_s).toStdString()));
        npms.replace(u"%1"_s, home.path(u"../site/ca.pem"_s)).replace(u"%2"_s, certificate);
        home.write(u".npmrc"_s, u"fetch-retries=0\nregistry=%1\n%2"_s.arg(site.url(), npms).toUtf8());
        VERIFY_OK(home.glovebox(u"network --ca "_s + ours));
        VERIFY_CONTAINS(home.glovebox(u"install npm:unheard-of"_s).errors,
                        u"The npm registry does not have"_s);
    }

    void scriptsStayOffAndVersionsAreLocked()
    {
        const TestHome home;
        const auto registry = startNpmRegistry(home);
        VERIFY_OK(home.glovebox(u"install npm:scripted@^1"_s));
        const QString code = home.codeOf(u"scripted"_s);
        QVERIFY(home.read(code + u"package-lock.json"_s).contains("\"scripted\": \"1.0.0\""));
        QVERIFY(QFile::exists(home.path(code + u"node_modules/scripted/index.js"_s)));
        QVERIFY(!QFile::exists(home.path(code + u"node_modules/scripted/script-ran"_s)));
    }

    void allowedScriptsRunConfinedAndWithoutCredentials()
    {
        TestHome home;
        const auto registry = startNpmRegistry(home);
        home.environment.insert(u"TOKEN"_s, u"registry-secret"_s);
        home.write(u".npmrc"_s, home.read(u".npmrc"_s) + "//127.0.0.1:"
                                    + QByteArray::number(registry->port("http")) + "/:_authToken=${TOKEN}\n");
        VERIFY_OK(home.glovebox(u"install npm:scripted --allow-scripts"_s));
        VERIFY_CONTAINS(registry->heard(), u"Bearer registry-secret"_s);
        const QString found =
            QString::fromUtf8(home.read(home.codeOf(u"scripted"_s) + u"node_modules/scripted/script-ran"_s));
        VERIFY_CONTAINS(found, u"\n/.glovebox/workspace/code/node_modules/scripted"_s);
        QVERIFY(!found.contains(u"registry-secret"));
    }

    void npmReachesOnlyItsRegistry()
    {
        const TestHome home;
        const auto registry = startNpmRegistry(home);
        VERIFY_CONTAINS(home.glovebox(u"install npm:wanderer"_s).errors,
                        u"needs elsewhere.test:80, which is not npm's registry"_s);
        QCOMPARE(home.leftovers(), QStringList());
    }

    void anInstallGoesThroughTheCompanysProxy()
    {
        const TestHome home;
        const auto registry = startNpmRegistry(home);
        MockHosts hosts(home, {QString::number(registry->port("http"))});
        home.write(u".npmrc"_s, "fetch-retries=0\nregistry=http://registry.test:81/\n");
        VERIFY_OK(home.glovebox(u"network --proxy http://me:p%40ss@127.0.0.1:"_s
                                + QString::number(hosts.port("proxy"))));
        VERIFY_OK(home.glovebox(u"install npm:scripted"_s));
        VERIFY_CONTAINS(hosts.heard(), u"proxy registry.test:81"_s);
    }

    void anUnknownPackageLeavesNothing()
    {
        const TestHome home;
        const auto registry = startNpmRegistry(home);
        for (const QString &source : {u"npm:unheard-of"_s, u"npm:scripted@9"_s})
            VERIFY_CONTAINS(home.glovebox(u"install"_s, {source}).errors,
                            u"The npm registry does not have"_s);
        QCOMPARE(home.leftovers(), QStringList());
    }

    void anInterruptedInstallLeavesNothing_data()
    {
        QTest::addColumn<bool>("killed");
        QTest::newRow("asked to end") << false;
        QTest::newRow("killed") << true;
    }

    void anInterruptedInstallLeavesNothing()
    {
        QFETCH(const bool, killed);
        const TestHome home;
        const auto registry = startNpmRegistry(home);
        const auto installer = home.start(gloveboxProgram(), {u"install"_s, u"npm:never-answers"_s});
        QTRY_VERIFY_WITH_TIMEOUT(registry->heard().contains(u"never-answers"), timeoutMillis);
        const QList<ProcessId> npm = descendantsOf(installer->processId());
        QVERIFY(!npm.isEmpty());
        killed ? installer->kill() : installer->terminate();
        QVERIFY(finish(*installer).status != 0);
        QTRY_VERIFY(allEnded(npm));

        // What a killed process could not clear away goes with the next command that looks at the tools.
        if (killed)
            QVERIFY(home.glovebox(u"list --json"_s).json().at("tools").empty());
        QCOMPARE(home.leftovers(), QStringList());
    }
};

GLOVEBOX_TEST(NpmInstallTest);
#include "npm_install_test.moc"
