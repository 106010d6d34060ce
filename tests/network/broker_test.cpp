#include "doctor/greeter.h"
#include "support/mock_hosts.h"
#include "support/raw_client.h"

using namespace glovebox;
using namespace glovebox::testing;

class BrokerTest : public QObject {
    Q_OBJECT

    static Ran curl(const TestHome &home, const QString &options, const QString &arguments)
    {
        return home.glovebox(u"exec "_s + options + u" -- curl -sS --max-time 20 "_s + arguments);
    }

    static Ran python(const TestHome &home, const QString &options, const QString &code)
    {
        return home.glovebox(u"exec "_s + options + u" -- /usr/bin/python3 -c"_s,
                             {u"import socket, sys\n"_s + code});
    }

private slots:
    void unmodifiedClientsReachAGrantedHost_data()
    {
        QTest::addColumn<QStringList>("command");
        const auto pythonRow = [](const char *name, const char *code) {
            QTest::newRow(name) << QStringList{u"/usr/bin/python3"_s, u"-c"_s, QString::fromUtf8(code)};
        };
        QTest::newRow("curl") << QStringList{u"curl"_s, u"-sS"_s, u"https://api.test/"_s};
        QTest::newRow("git") << QStringList{u"git"_s, u"ls-remote"_s, u"https://api.test/repo"_s};
        QTest::newRow("fetch") << QStringList{
            u"node"_s, u"-e"_s, u"fetch('https://api.test/').then(r => r.text()).then(console.log)"_s};
        pythonRow("urllib", "import urllib.request as u; print(u.urlopen('https://api.test/').read())");
        pythonRow("asyncio", "import asyncio\nasync def main():\n r, w = await "
                             "asyncio.open_connection('api.test', 443, ssl=True)\n"
                             " w.write(b'GET / HTTP/1.0\\r\\nHost: api.test\\r\\n\\r\\n'); print(await "
                             "r.read())\nasyncio.run(main())");
    }

    void unmodifiedClientsReachAGrantedHost()
    {
        QFETCH(const QStringList, command);
        const TestHome home;
        MockHosts hosts(home);
        home.write(u"../hosts/repo/info/refs"_s, QByteArray(40, '1') + "\trefs/heads/hello\n");
        const QString options = u"exec --subprocess"_s + hosts.resolve(u"api.test"_s);

        const Ran refused = home.glovebox(options + u" --"_s, command);
        QVERIFY(refused.status != 0);
        VERIFY_CONTAINS(refused.errors, u"“--net api.test” would allow"_s);
        QCOMPARE(hosts.heard(), QString());

        const Ran allowed = home.glovebox(options + u" --net api.test --"_s, command);
        VERIFY_OK(allowed);
        VERIFY_CONTAINS(allowed.output, u"hello"_s);
        const Json event = home.events(u"_exec"_s, u"connection"_s).last();
        QCOMPARE(textAt(event, "host") + u' ' + textAt(event, "rule") + u' ' + textAt(event, "verdict"),
                 u"api.test api.test allowed"_s);
        QVERIFY(event.at("port") == 443 && event.at("sentBytes") > 100 && event.at("receivedBytes") > 100);
    }

    void aBareHostMeansTlsForThatName()
    {
        const TestHome home;
        MockHosts hosts(home);
        const QString options = u"--net api.test"_s + hosts.resolve(u"api.test"_s);
        QVERIFY(curl(home, options, u"--connect-to other.test:443:api.test:443 https://other.test/"_s).status
                != 0);
        QVERIFY(curl(home, options, u"http://api.test:443/"_s).status != 0);
        QVERIFY(curl(home, options, u"https://api.test:444/"_s).status != 0);
        QCOMPARE(verdictsOf(home).count(u"wrong-server-name"_s), 2);
        QCOMPARE(hosts.heard(), QString());
        VERIFY_OK(curl(home, options + u" --net api.test:443"_s,
                       u"--connect-to other.test:443:api.test:443 https://other.test/"_s));
    }

    void everyFormOfRuleWorks()
    {
        const TestHome home;
        const MockHosts hosts(home);
        const QString names = hosts.resolve(u"x.a.test"_s) + hosts.resolve(u"bücher.test"_s)
                              + hosts.resolve(u"plain.test"_s, "http");
        VERIFY_OK(curl(home, u"--net *.a.test"_s + names, u"https://X.A.TEST/"_s));
        VERIFY_OK(curl(home, u"--net BÜCHER.test"_s + names, u"https://xn--bcher-kva.test/"_s));
        VERIFY_OK(curl(home, u"--net *"_s + names, u"https://x.a.test/"_s));
        VERIFY_OK(curl(home, u"--net *:80"_s + names, u"http://plain.test/"_s));
        QVERIFY(curl(home, u"--net * --never x.a.test"_s + names, u"https://x.a.test/"_s).status != 0);
        QVERIFY(curl(home, u"--net *:%1"_s.arg(hosts.port("http")),
                     u"http://127.0.0.1:%1/"_s.arg(hosts.port("http")))
                    .status
                != 0);
        VERIFY_CONTAINS(home.glovebox(u"exec --net *.co.uk -- true"_s).errors,
                        u"anybody can get a name there"_s);
    }

    void anIpv6HostIsReached()
    {
        const TestHome home;
        const MockHosts hosts(home);
        if (hosts.port("v6") == 0)
            SKIP_BECAUSE("This machine has no IPv6 loopback.");
        VERIFY_OK(curl(home, u"--net six.test:80 --resolve six.test=[::1]:%1"_s.arg(hosts.port("v6")),
                       u"http://six.test/"_s));
        for (const QString &host : {u"localhost"_s, u"127.0.0.1"_s, u"[::1]"_s}) {
            for (const char *mock : {"v6", "http"})
                VERIFY_OK(curl(home, u"--net localhost:%1"_s.arg(hosts.port(mock)),
                               u"http://%1:%2/"_s.arg(host).arg(hosts.port(mock))));
        }
    }

    void onlyTheGrantedLoopbackPortAnswers()
    {
        const TestHome home;
        const auto granted = Greeter::onLoopback().value();
        const auto other = Greeter::onLoopback().value();
        // The probe is statically linked, and the server speaks first.
        const Ran ran =
            home.probe(u"--net localhost:%1"_s.arg(granted->port()),
                       u"hear-loopback %1 hear-loopback %2"_s.arg(granted->port()).arg(other->port()));
        QCOMPARE(ran.verdicts(), u"allowed refused"_s);
        VERIFY_CONTAINS(ran.errors, u"--net localhost:%1"_s.arg(other->port()));
        QCOMPARE(other->callers(), 0);
    }

    void aHalfCloseIsPassedOn()
    {
        const TestHome home;
        const MockHosts hosts(home);
        const Ran ran = python(
            home, u"--net db.test:5432"_s + hosts.resolve(u"db.test"_s, "counter"),
            u"s = socket.create_connection(('db.test', 5432)); s.sendall(bytes(20_000_000)); s.shutdown(1); print(s.makefile().read())"_s);
        QCOMPARE(ran.output, u"counting\n20000000 bytes\n"_s);
    }

    void udpFailsAtOnce()
    {
        const TestHome home;
        const Ran ran = python(
            home, u"--net api.test --resolve api.test=127.0.0.1"_s,
            u"s = socket.socket(type=socket.SOCK_DGRAM); s.settimeout(20); s.connect(('api.test', 443)); s.send(b'x'); s.recv(1)"_s);
        VERIFY_CONTAINS(ran.errors, u"ConnectionRefusedError"_s);
    }

    void onlyAnAllowedConnectionIsLookedUpAndItsAddressChecked()
    {
        const TestHome home;
        const QString code =
            u"import socket\nfor name in 'unasked', 'ungranted', 'granted':\n address = "
            u"socket.gethostbyname(name + '.test')\n"
            " try: name != 'unasked' and socket.create_connection((address, 80)).recv(1)\n except OSError: pass"_s;
        const QStringList rig{u"-rnm"_s, u"/usr/bin/python3"_s, built(u"tests/fixtures/private-network.py"_s),
                              gloveboxProgram()};
        const Ran ran = home.run(
            u"unshare"_s, rig + home.words(u"exec --net granted.test:80 -- /usr/bin/python3 -c"_s, {code}));
        VERIFY_OK(ran);
        QCOMPARE(ran.output, u"asked: granted\n"_s);
        QCOMPARE(verdictsOf(home), u"ungranted forbidden-address"_s);
    }

    void aListenerIsOfferedOnTheHostsLoopbackOnly()
    {
        const TestHome home;
        const int port = Greeter::onLoopback().value()->port();
        const QString code =
            u"import socket; s = socket.create_server(('127.0.0.1', %1)); print(flush=True); s.accept()[0].sendall(b'logged in')"_s
                .arg(port);
        for (const bool granted : {false, true}) {
            const auto tool = home.start(gloveboxProgram(),
                                         home.words(u"exec --timeout 60s %1 -- /usr/bin/python3 -c"_s.arg(
                                                        granted ? u"--listen %1"_s.arg(port) : QString()),
                                                    {code}));
            QVERIFY(tool->waitForReadyRead(timeoutMillis));
            const QString listeners = home.run(u"cat"_s, {u"/proc/net/tcp"_s}).output;
            QVERIFY(!listeners.contains(u"00000000:%1 00000000:0000 0A"_s.arg(port, 4, 16, QChar(u'0')),
                                        Qt::CaseInsensitive));
            QCOMPARE(home.probeUnconfined(u"hear-loopback %1"_s.arg(port)).output == u"allowed logged in\n",
                     granted);
            tool->terminate();
            finish(*tool);
        }
    }

    void connectionsHaveABudgetAndARate()
    {
        const TestHome home;
        const auto listener = Greeter::onLoopback().value();
        const QString grant = u"--net localhost:%1"_s.arg(listener->port());
        const QString trial = u"hear-loopback %1 "_s.arg(listener->port());
        QCOMPARE(home.probe(grant + u" --connections 2"_s, trial.repeated(3)).verdicts(),
                 u"allowed allowed refused"_s);
        QCOMPARE(
            home.probe(grant + u" --preset permissive"_s, trial.repeated(12)).verdicts().count(u"allowed"_s),
            10);
        QCOMPARE(home.probe(grant + u" --preset default"_s, trial).verdicts(), u"refused"_s);

        // Five at once and five a second: the rest wait, so fifteen cannot take less than two seconds.
        QElapsedTimer clock;
        clock.start();
        VERIFY_OK(home.probe(grant + u" --connection-rate 5"_s, trial.repeated(15)));
        QVERIFY(clock.elapsed() >= 1900);
    }

    void theProxyFrontEndHasTheSameRules()
    {
        const TestHome home;
        MockHosts hosts(home);
        const QString options = u"--net api.test --net plain.test:80"_s + hosts.resolve(u"api.test"_s)
                                + hosts.resolve(u"other.test"_s) + hosts.resolve(u"plain.test"_s, "http");
        const QString proxy = u"-x http://proxy.glovebox.internal:3128 "_s;
        VERIFY_CONTAINS(curl(home, options, proxy + u"https://other.test/"_s).errors, u"403"_s);
        VERIFY_CONTAINS(curl(home, options, proxy + u"http://api.test/"_s).output,
                        u"Glovebox did not connect"_s);
        QVERIFY(curl(home, options, proxy + u"--connect-to other.test:443:api.test:443 https://other.test/"_s)
                    .status
                != 0);
        curl(home, options, proxy + u"http://0.0.0.0:%1/"_s.arg(hosts.port("http")));
        QVERIFY(verdictsOf(home).contains(u"forbidden-address"));
        QCOMPARE(hosts.heard(), QString());
        QCOMPARE(curl(home, options, proxy + u"https://api.test/"_s).output, u"hello from api.test"_s);
        QCOMPARE(curl(home, options, proxy + u"http://plain.test/a?b"_s).output, u"hello from plain.test"_s);
        VERIFY_CONTAINS(hosts.heard(), u"request plain.test /a?b"_s);
    }

    void grantedTrafficGoesThroughTheCompanysProxy()
    {
        TestHome home;
        MockHosts hosts(home);
        const QString url = u"http://me:%1@127.0.0.1:"_s + QString::number(hosts.port("proxy"));
        home.environment.insert(u"HTTPS_PROXY"_s, url.arg(u"wrong"_s));
        QVERIFY(curl(home, u"--net api.test"_s, u"https://api.test/"_s).status != 0);
        VERIFY_CONTAINS(textAt(home.events(u"_exec"_s, u"connection"_s).last(), "detail"), u"status 407"_s);

        const Ran set = home.glovebox(u"network --proxy -"_s, {}, url.arg(u"p%40ss"_s).toUtf8());
        VERIFY_CONTAINS(set.output, u"http://me:…@localhost"_s);
        QCOMPARE(curl(home, u"--net api.test"_s, u"https://api.test/"_s).output, u"hello from api.test"_s);
        QCOMPARE(textAt(home.events(u"_exec"_s, u"connection"_s).last(), "addressCheckedBy"), u"proxy"_s);
        QVERIFY(curl(home, u"--net api.test"_s, u"https://other.test/"_s).status != 0);
        QVERIFY(!hosts.heard().contains(u"other.test"));
    }

    void rulesApplyToALiveRun()
    {
        const TestHome home;
        const MockHosts hosts(home);
        VERIFY_OK(home.installToy(u"toy"_s, {}, requesting({{"net", nullptr}})));
        RawClient client(home, u"toy"_s);
        const Json counter{{"port", hosts.port("counter")}};
        const QString rule = u"--net localhost:%1"_s.arg(hosts.port("counter"));
        VERIFY_CONTAINS(client.ask(u"hold"_s, counter), u"glovebox grant toy "_s + rule);

        VERIFY_OK(home.glovebox(u"grant toy "_s + rule));
        QVERIFY(QTest::qWaitFor([&] { return client.ask(u"hold"_s, counter) == u"counting\n"; }));
        QCOMPARE(client.ask(u"held"_s), u"1"_s);
        VERIFY_OK(home.glovebox(u"revoke toy "_s + rule));
        QTRY_COMPARE(client.ask(u"held"_s), u"0"_s);
        QCOMPARE(verdictsOf(home, u"toy"_s), u"revoked"_s);
        VERIFY_CONTAINS(client.ask(u"hold"_s, counter), u"ECONNREFUSED"_s);
    }

    void aManifestCannotGetEveryHost()
    {
        const TestHome home;
        VERIFY_OK(
            home.installToy(u"toy"_s, {}, requesting({{"net", {"*", "*:80", "*.com", "API.example.com."}}})));
        QCOMPARE(home.glovebox(u"info toy --json"_s).json().at("granted").at("grants").dump(),
                 "[{\"kind\":\"net\",\"value\":\"api.example.com\"}]");
    }

    void aFetchFitsInTheMemoryLimitAndAHogDoesNot()
    {
        const TestHome home;
        const MockHosts hosts(home);
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"grant toy --memory 256M --net api.test"_s + hosts.resolve(u"api.test"_s)));
        RawClient client(home, u"toy"_s);
        QCOMPARE(client.ask(u"fetch"_s, {{"url", "https://api.test/"}}), u"hello from api.test"_s);
        VERIFY_CONTAINS(client.ask(u"allocate"_s, {{"mebibytes", 512}}), u"memory limit"_s);
    }
};

GLOVEBOX_TEST(BrokerTest);
#include "broker_test.moc"
