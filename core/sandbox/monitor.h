#pragma once

#include "model/outcome.h"
#include "protocol/messages.h"
#include "runs/sample.h"
#include "sandbox/disk_meter.h"
#include "sandbox/throttle.h"
#include "sandbox/tree_meter.h"

#include <QElapsedTimer>
#include <QTimer>

namespace glovebox {

/// Samples a run, and watches the limits that the operating system does not hold.
class Monitor : public QObject {
    Q_OBJECT

public:
    /// Takes on each limit that `report` does not call enforced, and adds it there as watched. `disk`
    /// began its first walk of the private folder before the tool started.
    Monitor(const Limits &limits, Report &report, TreeMeter meter, std::unique_ptr<DiskMeter> disk);

    /// The tool is about to be busy: look often, beginning now.
    void expectActivity();
    /// Ends the sampling, and any pause.
    void stop();

    [[nodiscard]] std::chrono::milliseconds cpuTime() const { return m_cpuTime; }
    [[nodiscard]] qint64 peakMemoryBytes() const { return m_peakMemoryBytes; }

    [[nodiscard]] const QList<ProcessSample> &processes() const { return m_usage.tree; }

signals:
    void sampled(const glovebox::Sample &sample);
    void exceeded(glovebox::EndReason reason);
    void commandNeeded(glovebox::TreeCommand command);

private:
    using Millis = std::chrono::milliseconds;

    void tick();
    void measure();
    [[nodiscard]] bool isWalkDue(Millis now) const;
    void walk(Millis now);
    void throttle(Millis used, Millis elapsed);
    void publish(Millis now);
    [[nodiscard]] std::optional<EndReason> exceededLimit() const;
    [[nodiscard]] qint64 diskBytes() const { return m_disk->bytes() + m_usage.looseDiskBytes; }
    [[nodiscard]] bool isOverDiskLimit() const;

    Limits m_limits;
    bool m_watchesMemory;
    bool m_watchesProcesses;
    std::optional<Throttle> m_throttle;
    std::string m_cgroup;
    TreeMeter m_meter;
    std::unique_ptr<DiskMeter> m_disk;
    std::optional<qint64> m_leastOnDisk; ///< Of the walks that have finished.
    QTimer m_timer;
    QElapsedTimer m_clock;

    Usage m_usage;
    Millis m_cpuTime{};
    qint64 m_writtenSinceWalk = 0;
    qint64 m_diskBytesAtWalk = 0;
    qint64 m_writtenToGrants = 0;
    qint64 m_peakMemoryBytes = 0;

    int m_stepsOfWalk = 0;
    bool m_walkOwed = false;
    bool m_paused = false;
    bool m_pausedSinceSample = false;
    qint64 m_throttledPeriods = 0;

    Millis m_lastTick{};
    Millis m_busyUntil{};
    Millis m_nextWalk{};
    Millis m_nextIdleWalk{};
    std::optional<Millis> m_lastSample;
    Millis m_cpuTimeAtSample{};
};

} // namespace glovebox
