#include "support/mock_hosts.h"

using namespace glovebox;
using namespace glovebox::testing;

class NpmInstallTest : public QObject {
    Q_OBJECT

private slots:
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
