#include "sandbox/monitor.h"
#include "support/runner.h"
#include "support/test_home.h"

using namespace glovebox;
using namespace glovebox::testing;

namespace {

constexpr qint64 diskLimit = 16 * mebibyte;
constexpr qint64 writeBudget = 16 << 10;
constexpr int timeout = 30'000;

/// A monitor of a real folder, and of a tree whose usage the test makes up.
class WatchedRun {
public:
    explicit WatchedRun(const QString &folder)
        : m_monitor(limits(), m_report, {[this](TreeMeter::Depth) { return read(); }}, meterOf(folder))
    {
        QObject::connect(&m_monitor, &Monitor::sampled, &m_monitor, [this](const Sample &sample) {
            m_ticksInASample = std::exchange(m_ticks, 0);
            m_diskBytes = sample.diskBytes;
        });
        QObject::connect(&m_monitor, &Monitor::exceeded, &m_monitor,
                         [this](EndReason reason) { m_exceeded = reason; });
    }

    /// At rest a sample has four ticks, and otherwise twenty-five. The first sample comes at the first tick.
    [[nodiscard]] bool isAtRest() const { return m_ticksInASample > 1 && m_ticksInASample <= 5; }
    [[nodiscard]] std::optional<EndReason> exceeded() const { return m_exceeded; }
    [[nodiscard]] qint64 diskBytes() const { return m_diskBytes; }
    void work() { m_usage.cpuTime += std::chrono::milliseconds(10); }
    void wrote(qint64 bytes) { m_usage.writtenBytes += bytes; }

private:
    static std::unique_ptr<DiskMeter> meterOf(const QString &folder)
    {
        auto meter = std::make_unique<DiskMeter>(folder);
        meter->advance();
        return meter;
    }

    static Limits limits()
    {
        Limits limits;
        limits.diskBytes = diskLimit;
        limits.writtenBytes = writeBudget;
        return limits;
    }

    Usage read()
    {
        ++m_ticks;
        return m_usage;
    }

    Usage m_usage;
    int m_ticks = 0;
    int m_ticksInASample = 0;
    qint64 m_diskBytes = 0;
    std::optional<EndReason> m_exceeded;
    Report m_report;
    Monitor m_monitor;
};

} // namespace

class MonitorTest : public QObject {
    Q_OBJECT

private slots:
    void aRunWithManyFilesRestsUntilItWorksAgain()
    {
        const TestHome home;
        constexpr int manyStepsOfAWalk = 9000; // Its next walk at rest is further off than the test waits.
        for (int file = 0; file < manyStepsOfAWalk; ++file)
            home.write(u"private/%1"_s.arg(file), {});
        WatchedRun run(home.path(u"private"_s));
        QTRY_VERIFY_WITH_TIMEOUT(run.isAtRest(), timeout);
        QVERIFY(!run.exceeded());

        home.write(u"private/large"_s, QByteArray(diskLimit, 'x'));
        run.work();
        QTRY_VERIFY_WITH_TIMEOUT(run.exceeded() == EndReason::DiskLimit, timeout);
    }

    void aFolderThatGrowsWithoutCpuTimeIsStillMeasured()
    {
        const TestHome home;
        home.write(u"private/small"_s, {});
        WatchedRun run(home.path(u"private"_s));
        QTRY_VERIFY_WITH_TIMEOUT(run.isAtRest(), timeout);
        QVERIFY(!run.exceeded());

        home.write(u"private/large"_s, QByteArray(diskLimit, 'x'));
        QTRY_VERIFY_WITH_TIMEOUT(run.exceeded() == EndReason::DiskLimit, timeout);
    }

    void whatAnIdleRunWritesToItsOwnFolderCostsNoBudget()
    {
        const TestHome home;
        WatchedRun run(home.makeFolder(u"private"_s));
        QTRY_VERIFY_WITH_TIMEOUT(run.isAtRest(), timeout);
        const qint64 empty = run.diskBytes();

        // In every tick, so that the walk at rest finds files that are newer than the last sample.
        constexpr qint64 piece = 4 * writeBudget;
        qint64 written = 0;
        QTimer writer;
        writer.callOnTimeout([&] {
            home.write(u"private/%1"_s.arg(written), QByteArray(piece, 'x'));
            run.wrote(piece);
            written += piece;
        });
        writer.start(200);
        QTRY_VERIFY_WITH_TIMEOUT(run.diskBytes() > empty, timeout);
        writer.stop();
        home.write(u"private/last"_s, QByteArray(piece, 'x'));
        run.wrote(piece);
        run.work();
        QTRY_VERIFY_WITH_TIMEOUT(run.diskBytes() >= empty + written + piece, timeout);
        QVERIFY(!run.exceeded());

        run.wrote(piece);
        run.work();
        QTRY_VERIFY_WITH_TIMEOUT(run.exceeded() == EndReason::WriteBudget, timeout);
    }
};

GLOVEBOX_TEST(MonitorTest);
#include "monitor_test.moc"
