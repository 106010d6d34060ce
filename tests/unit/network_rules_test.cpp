#include "fuzz/targets.h"
#include "model/network_policy.h"
#include "network/host_prompter.h"
#include "network/network_settings.h"
#include "support/property.h"
#include "support/runner.h"

using namespace glovebox;

/// Pure functions. Nothing here is dialled.
class NetworkRulesTest : public QObject {
    Q_OBJECT

    static Destination to(const char *text)
    {
        return parseDestination(QString::fromUtf8(text), tlsPort).value();
    }
    static Address address(const char *text) { return Address::parse(QString::fromUtf8(text)).value(); }

    static QByteArray withLength(const QByteArray &bytes, int width)
    {
        return QByteArray::fromHex(
                   QByteArray::number(bytes.size(), 16).rightJustified(2 * qsizetype{width}, '0'))
               + bytes;
    }

    static QByteArray hello(const QByteArrayList &names, qsizetype recordSize = 1000)
    {
        QByteArray extensions;
        for (const QByteArray &name : names)
            extensions += QByteArray(2, '\0') + withLength(withLength('\0' + withLength(name, 2), 2), 2);
        const QByteArray body = QByteArray(34, '\3') + withLength({}, 1) + withLength("\x13\x01", 2)
                                + withLength(QByteArray(1, '\0'), 1) + withLength(extensions, 2);
        const QByteArray message = '\1' + withLength(body, 3);
        QByteArray records;
        for (qsizetype start = 0; start < message.size(); start += recordSize)
            records += "\x16\x03\x01" + withLength(message.mid(start, recordSize), 2);
        return records;
    }

    static QByteArray query()
    {
        return QByteArray::fromHex("abcd01000001000000000000"
                                   "03415049047465737400"
                                   "00010001");
    }

private slots:
    void aWildcardCoversSubdomainsOnly()
    {
        const Rule rule = Rule::parse(u"*.a.test"_s).value();
        for (const char *text : {"X.A.TEST.", "x.y.a.test:443"})
            QVERIFY2(rule.matches(to(text)), text);
        for (const char *text : {"a.test", "xa.test", "x.a.test.b.test", "x.a.test:444"})
            QVERIFY2(!rule.matches(to(text)), text);
    }

    void matchingGoesByWholeLabels()
    {
        QVERIFY(testing::holds([] {
            const auto labels =
                rc::gen::resize(3, rc::gen::nonEmpty(rc::gen::container<std::vector<std::string>>(
                                       rc::gen::element<std::string>("a", "aa", "b-a", "b"))));
            const auto joined = [](const std::vector<std::string> &parts) {
                QString name;
                for (const std::string &part : parts)
                    name += toQString(part) + u'.';
                return name;
            };
            const auto domain = *labels;
            const auto name = *labels;
            const Destination destination{Host::parse(joined(name).toUpper()).value(), tlsPort};
            const bool isBeneath =
                name.size() > domain.size() && std::equal(domain.rbegin(), domain.rend(), name.rbegin());
            RC_ASSERT(Rule::parse(u"*."_s + joined(domain))->matches(destination) == isBeneath);
            RC_ASSERT(Rule::parse(joined(domain))->matches(destination) == (name == domain));
        }));
    }

    void oddNamesAreRefusedOrAreLoopback()
    {
        for (const QString &text :
             {u"a\0b.test"_s, u"a\r.test"_s, u"127.1"_s, u"2130706433"_s, u"0x7f.1"_s, u"0177.0.0.1"_s,
              u"１２７.０.０.１"_s, u""_s, u"a..test"_s, u"a.test/x"_s, u"me@a.test"_s, u"a b.test"_s,
              u"fe80::1%eth0"_s, QString(u"a"_s.repeated(64) + u".test"_s)})
            QVERIFY2(!Host::parse(text), qPrintable(text));
        for (const QString &text : {u"[::ffff:127.0.0.1]"_s, u"::1"_s, u"LOCALHOST."_s, u"127.9.9.9"_s})
            QVERIFY2(Host::parse(text)->isLocal(), qPrintable(text));
        QCOMPARE(Host::parse(u"Bücher.test"_s)->text(), u"xn--bcher-kva.test"_s);
    }

    void aNameLeadsOnlyToPublicAddresses()
    {
        const NetworkPolicy policy({.grants = {{Grant::Kind::Net, u"*"_s}}});
        for (const char *text :
             {"127.0.0.1",   "10.1.2.3",        "172.31.255.255", "192.168.0.1", "100.64.0.1",  "169.254.1.1",
              "224.0.0.1",   "255.255.255.255", "0.0.0.0",        "192.0.2.1",   "203.0.113.9", "::",
              "::1",         "::ffff:10.0.0.1", "::10.0.0.1",     "fd00::1",     "fe80::1",     "ff02::1",
              "2001:db8::1", "64:ff9b::a00:1",  "2002:7f00:1::"})
            QVERIFY2(!policy.mayDial(to("a.test"), address(text), {}), text);
        for (const char *text : {"172.32.0.1", "9.255.255.255", "2a00::1", "64:ff9b::900:1"}) {
            QVERIFY2(policy.mayDial(to("a.test"), address(text), {}), text);
            QVERIFY2(!policy.mayDial(to("a.test"), address(text), {address(text)}), text);
        }
    }

    void theUserCanLiftThatCheck()
    {
        const NetworkPolicy policy({.grants = {{Grant::Kind::PrivateHost, u"vpn.test"_s},
                                               {Grant::Kind::Net, u"10.0.0.7:5432"_s},
                                               {Grant::Kind::Resolve, u"mapped.test=10.0.0.8"_s}}});
        QVERIFY(policy.mayDial(to("vpn.test"), address("10.9.9.9"), {}));
        QVERIFY(!policy.mayDial(to("vpn.test"), address("169.254.1.1"), {}));
        QVERIFY(!policy.mayDial(to("vpn.test"), address("127.0.0.1"), {}));
        QVERIFY(policy.mayDial(to("db.test:5432"), address("10.0.0.7"), {}));
        QVERIFY(!policy.mayDial(to("db.test:22"), address("10.0.0.7"), {}));
        QVERIFY(policy.mayDial(to("mapped.test"), address("10.0.0.8"), {}));
        QVERIFY(!policy.allows(to("mapped.test")) && !policy.allows(to("vpn.test")));
    }

    void revokingAnAddressClosesWhatReachedItByName()
    {
        const Grant name{Grant::Kind::Net, u"db.test:5432"_s};
        const Grant literal{Grant::Kind::Net, u"10.0.0.7:5432"_s};
        const NetworkPolicy before({.grants = {name, literal, {Grant::Kind::Net, u"localhost:80"_s}}});
        QVERIFY(NetworkPolicy({.grants = {name, literal}}).stillAllows(to("db.test:5432"), before));
        QVERIFY(!NetworkPolicy({.grants = {name}}).stillAllows(to("db.test:5432"), before));
        QVERIFY(!NetworkPolicy({.grants = {name, literal, {Grant::Kind::Never, u"10.0.0.7"_s}}})
                     .stillAllows(to("db.test:5432"), before));
    }

    void aProxyLeavesItsExclusionsAlone()
    {
        const Proxy proxy = Proxy::parse(u"proxy.test:3128"_s, u".corp.test, wiki.test:8443"_s).value();
        for (const char *text : {"corp.test", "git.corp.test", "wiki.test:8443"})
            QVERIFY2(!proxy.serves(to(text)), text);
        for (const char *text : {"notcorp.test", "wiki.test"})
            QVERIFY2(proxy.serves(to(text)), text);
    }

    void aStandInLeadsBackToItsName()
    {
        NameService names;
        const Address answered = Address::fromV4(names.answer(query()).last(4).toHex().toUInt(nullptr, 16));
        QCOMPARE(answered.scope(), Address::Scope::Public);
        QCOMPARE(names.hostAt(answered).text(), u"api.test"_s);
        QCOMPARE(names.hostAt(address("10.0.0.1")).text(), u"10.0.0.1"_s);
    }

    void aHelloIsReadHoweverItIsCut()
    {
        for (const qsizetype recordSize : {1, 7, 1000}) {
            const QByteArray bytes = hello({"api.test"}, recordSize);
            QCOMPARE(TlsHello::parse(bytes).serverName, "api.test");
            for (qsizetype size = 0; size < bytes.size(); ++size)
                QCOMPARE(TlsHello::parse(bytes.first(size)).state, TlsHello::State::Incomplete);
        }
        QCOMPARE(TlsHello::parse(hello({"api.test", "other.test"})).state, TlsHello::State::Invalid);
    }

    void parsersSurviveMutations()
    {
        QVERIFY(testing::holds([] {
            const auto mutated = [](QByteArray bytes) {
                for (int left = *rc::gen::inRange(0, 4); left > 0; --left)
                    bytes[*rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, bytes.size()))] =
                        *rc::gen::arbitrary<char>();
                return bytes;
            };
            RC_ASSERT(fuzz::dns(mutated(query())));
            RC_ASSERT(fuzz::tls(mutated(hello({"api.test"}, 20).repeated(2))));
            RC_ASSERT(fuzz::host(mutated("*.Bücher.test:443"))
                      && fuzz::host(mutated("[::ffff:10.0.0.1]:80")));
            RC_ASSERT(fuzz::proxy(mutated("GET http://a.test:81/x HTTP/1.1\r\nHost: a.test\r\n\r\n")));
        }));
    }

    void aToolCannotFloodTheUser()
    {
        HostPrompter prompter;
        const auto ask = [&](int number) { return prompter.ask({.subject = QString::number(number)}); };
        for (int number = 1; number < 100; ++number)
            QCOMPARE(ask(number), number <= HostPrompter::maxOpen);
        QVERIFY(ask(1));
        QCOMPARE(prompter.open().first().attempts, 2);
        while (!prompter.open().isEmpty())
            QVERIFY(prompter.settle(QString(prompter.open().first().subject), false) && !ask(1));
        int asked = 1;
        for (int number = 100; number < 150; ++number)
            asked += ask(number) && prompter.settle(QString::number(number), true) ? 1 : 0;
        QCOMPARE(asked, HostPrompter::maxPerMinute);
    }
};

GLOVEBOX_TEST(NetworkRulesTest);
#include "network_rules_test.moc"
