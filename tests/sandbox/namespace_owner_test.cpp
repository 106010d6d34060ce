#include "protocol/linux/helper.h"
#include "support/runner.h"

using namespace glovebox;

/// To whom the privileged helper has a run's namespaces charged.
class NamespaceOwnerTest : public QObject {
    Q_OBJECT

private slots:
    void itIsAnIdThatTheMachineMaps()
    {
        const std::string host = "         0          0 4294967295\n";
        QCOMPARE(namespaceOwnerFor(1000, host), 2'147'419'112U);
        QCOMPARE(namespaceOwnerFor(1001, host), 2'147'419'113U);

        const std::string container = "0 100000 1000\n1000 1000 1\n1001 101001 64535\n";
        for (uid_t caller = 1000; caller < 1100; ++caller) {
            constexpr uid_t nonroot = 65'532; // As images call it.
            const uid_t owner = namespaceOwnerFor(caller, container);
            QVERIFY(owner >= 65'520 && owner < nonroot);
        }
    }

    void aUsersSubordinateIdsAreKnown()
    {
        const std::string ranges = "# A comment\nann:100000:65536\nbob:1001:64535";
        QVERIFY(isSubordinateId(65'520, ranges));
        QVERIFY(isSubordinateId(165'535, ranges));
        QVERIFY(!isSubordinateId(165'536, ranges));
        QVERIFY(!isSubordinateId(65'536, ranges));
    }
};

GLOVEBOX_TEST(NamespaceOwnerTest);
#include "namespace_owner_test.moc"
