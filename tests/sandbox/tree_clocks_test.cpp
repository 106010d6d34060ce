#include "sandbox/linux/tree_clocks.h"
#include "support/test_home.h"

using namespace glovebox;
using namespace glovebox::testing;

class TreeClocksTest : public QObject {
    Q_OBJECT

private slots:
    void theAlarmRingsWhenAProcessWorksAndNotBefore()
    {
        const TestHome home;
        const auto shell = home.start(
            u"sh"_s, {u"-c"_s, u"echo up; read x; while [ $((i += 1)) -lt 200000 ]; do :; done; read x"_s});
        QVERIFY(shell->waitForReadyRead());
        std::optional<TreeClocks> clocks;
        int rings = 0;
        const auto isAtRest = [&] {
            clocks.emplace(static_cast<pid_t>(QCoreApplication::applicationPid()));
            QTest::qWait(100);
            return clocks->setAlarm([&] { ++rings; });
        };
        QVERIFY(QTest::qWaitFor(isAtRest));
        QCOMPARE(clocks->size(), 1U);
        QTest::qWait(300);
        QCOMPARE(rings, 0);
        QVERIFY(!clocks->haveMoved());

        shell->write("\n");
        QTRY_COMPARE(rings, 1);
        QVERIFY(clocks->haveMoved());
        shell->closeWriteChannel();
        QVERIFY(shell->waitForFinished());
    }
};

GLOVEBOX_TEST(TreeClocksTest);
#include "tree_clocks_test.moc"
