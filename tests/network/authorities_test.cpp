#include "base/files.h"
#include "support/mock_hosts.h"
#include "support/runner.h"

using namespace glovebox;
using namespace glovebox::testing;

/// A bound secret's host is verified against the system's authorities, wherever the system keeps them.
class AuthoritiesTest : public QObject {
    Q_OBJECT

private slots:
    void theyAreFound_data()
    {
        QTest::addColumn<QString>("placing");
        QTest::addColumn<bool>("isTrusted");
        const QString folder = u"\"$(openssl version -d | cut -d'\"' -f2)\""_s;
        QTest::newRow("nowhere") << u"true"_s << false;
        QTest::newRow("OpenSSL's file") << u"cp \"$ca\" \"$(readlink -m %1/cert.pem)\""_s.arg(folder) << true;
        QTest::newRow("OpenSSL's folder")
            << u"cp \"$ca\" %1/certs/$(openssl x509 -hash -noout -in \"$ca\").0"_s.arg(folder) << true;
        QTest::newRow("p11-kit's bundle")
            << u"at=/etc/pki/ca-trust/extracted/pem; mkdir -p $at; cp \"$ca\" $at/tls-ca-bundle.pem"_s
            << true;
    }

    void theyAreFound()
    {
        QFETCH(const QString, placing);
        QFETCH(const bool, isTrusted);
        const TestHome home;
        MockHosts hosts(home);
        VERIFY_OK(home.glovebox(u"network --ca none"_s));
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"grant toy --net api.test"_s + hosts.resolve(u"api.test"_s)));
        VERIFY_OK(home.glovebox(u"secret set toy TOKEN --host api.test"_s, {}, "a-token-0123456789"));

        // In a namespace whose /etc has nothing else.
        const QString script = u"ca=$0; cp /etc/ld.so.cache .; mount -t tmpfs etc /etc; cp ld.so.cache /etc; "
                               u"mkdir -p /etc/ssl/certs; "
                               u"%1; exec \"$@\""_s.arg(placing);
        const Ran ran =
            home.run(u"unshare"_s, {u"-Urm"_s, u"sh"_s, u"-ec"_s, script, home.path(u"../hosts/ca.pem"_s),
                                    gloveboxProgram(), u"call"_s, u"toy"_s, u"fetch"_s, u"--args"_s,
                                    u"{\"url\": \"https://api.test/\"}"_s});
        QVERIFY2(ran.has_value() == isTrusted, qPrintable(describe(ran.error())));
        QCOMPARE(verdictsOf(home, u"toy"_s), isTrusted ? u"allowed"_s : u"unsafe-for-secret"_s);
    }
};

GLOVEBOX_TEST(AuthoritiesTest);
#include "authorities_test.moc"
