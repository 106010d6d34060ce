#include "sandbox/monitor.h"

#include "model/limits.h"
#include "sandbox/system_limits.h"

#include <QDateTime>

namespace glovebox {
namespace {

using namespace std::chrono_literals;

constexpr auto busyInterval = 40ms;
constexpr auto idleInterval = 250ms;
constexpr auto sampleInterval = 1000ms;
constexpr auto restBetweenWalks = 200ms;
/// For each step that the last walk took, so that a large folder costs an idle run no more than a small one.
constexpr auto idleRestPerStep = 10s;
constexpr auto busyAfterMessage = 1000ms;
/// Short, as an idle runtime's housekeeping is work too.
constexpr auto busyAfterWork = idleInterval;

bool watch(Report &report, Control control, const QString &mechanism, const QString &evidence,
           const QString &remedy = {})
{
    if (report.status(control) == ControlStatus::Enforced)
        return false;
    report.set({control, ControlStatus::Watched, mechanism.toStdString(), evidence.toStdString(),
                remedy.toStdString()});
    return true;
}

} // namespace

Monitor::Monitor(const Limits &limits, Report &report, TreeMeter meter, std::unique_ptr<DiskMeter> disk)
    : m_limits(limits)
    , m_watchesMemory(watch(report, Control::Memory, Tr::tr("sampling"),
                            Tr::tr("The run is ended when a sample is over %1.")
                                .arg(formatAmount(limits.memoryBytes, Unit::Bytes)),
                            remedyForWatching(report)))
    , m_watchesProcesses(
          watch(report, Control::Pids, Tr::tr("sampling"),
                Tr::tr("The run is ended when a sample has more than %1 processes and threads.")
                    .arg(limits.processes),
                remedyForWatchingProcesses()))
    , m_cgroup(report.cgroup.folder)
    , m_meter(std::move(meter))
    , m_disk(std::move(disk))
{
    if (!m_disk->isWalking())
        m_leastOnDisk = m_diskBytesAtWalk = m_disk->bytes();
    if (watch(report, Control::Cpu, Tr::tr("sampling, and pausing the tree"),
              Tr::tr("The run is paused while it is over %1% of a core.").arg(limits.cpuPercent),
              remedyForWatching(report))) {
        m_throttle.emplace(limits.cpuPercent);
        if (limits.cpuWeight > 0)
            report.warnings.push_back(
                Tr::tr("The CPU weight is not applied: that takes a cgroup.").toStdString());
    }
    watch(report, Control::Disk, Tr::tr("sampling; a size limit on each temporary folder"),
          Tr::tr("The run is ended when its private files take more than %1.")
              .arg(formatAmount(limits.diskBytes, Unit::Bytes)));

    const auto shown = [](qint64 millis) { return findLimitKind(u"timeout")->format(millis); };
    watch(report, Control::Timeout, Tr::tr("timers in the supervisor"),
          Tr::tr("Time for the run: %1. Time for a call: %2.")
              .arg(shown(limits.runMillis), shown(limits.callMillis)));
    if (limits.runMillis > 0)
        QTimer::singleShot(Millis(limits.runMillis), Qt::PreciseTimer, this,
                           [this] { emit exceeded(EndReason::Timeout); });

    m_clock.start();
    connect(&m_timer, &QTimer::timeout, this, &Monitor::tick);
    m_timer.start(busyInterval);
    expectActivity();
}

void Monitor::expectActivity()
{
    m_busyUntil = Millis(m_clock.elapsed()) + busyAfterMessage;
    if (m_timer.isActive() && m_timer.intervalAsDuration() != busyInterval)
        m_timer.start(busyInterval);
}

void Monitor::stop()
{
    m_timer.stop();
    if (std::exchange(m_paused, false))
        emit commandNeeded(TreeCommand::Resume);
}

void Monitor::tick()
{
    const Millis now(m_clock.elapsed());
    const Millis before = m_usage.cpuTime;
    const bool sampleDue = !m_lastSample || now - *m_lastSample >= sampleInterval - busyInterval;
    // A tree that uses no CPU changes little else, so between its samples an idle run is asked only for that.
    // A walk needs the full reading, as it sets the folder's growth against what has been written by then.
    if (sampleDue || now < m_busyUntil || isWalkDue(now)
        || m_meter.read(TreeMeter::Depth::CpuOnly).cpuTime != before)
        measure();
    if (m_usage.cpuTime != before || m_paused)
        m_busyUntil = std::max(m_busyUntil, now + busyAfterWork);
    // Only ever up: the sum dips while a child that has ended passes its time on to its parent.
    const Millis used = std::max(m_usage.cpuTime - m_cpuTime, 0ms);
    m_cpuTime += used;
    throttle(used, now - std::exchange(m_lastTick, now));

    const bool busy = now < m_busyUntil;
    m_walkOwed |= busy;
    if (isWalkDue(now))
        walk(now);
    const auto lookSoon = [this] {
        if (m_timer.isActive())
            m_timer.start(0ms);
    };
    const Millis interval = busy || m_disk->isWalking()   ? busyInterval
                            : m_meter.awaitWork(lookSoon) ? sampleInterval
                                                          : idleInterval;
    if (m_timer.intervalAsDuration() != interval)
        m_timer.setInterval(interval);

    const std::optional<EndReason> reason = exceededLimit();
    if (sampleDue || reason)
        publish(now);
    if (reason)
        emit exceeded(*reason);
}

void Monitor::measure()
{
    Usage usage = m_meter.read(TreeMeter::Depth::Full);
    if (m_watchesMemory && usage.memoryBytes > m_limits.memoryBytes)
        usage = m_meter.read(TreeMeter::Depth::Exact);
    m_writtenSinceWalk += std::max<qint64>(usage.writtenBytes - m_usage.writtenBytes, 0);
    m_peakMemoryBytes = std::max(m_peakMemoryBytes, usage.memoryBytes);
    m_usage = usage;
}

bool Monitor::isWalkDue(Millis now) const
{
    // An idle run is walked too: reserving space on a disk can take less CPU time than the system counts.
    return m_disk->isWalking() || now >= (m_walkOwed ? m_nextWalk : m_nextIdleWalk);
}

void Monitor::walk(Millis now)
{
    // A walk that is under way may have passed what was written since.
    m_walkOwed &= m_disk->isWalking();
    ++m_stepsOfWalk;
    if (!m_disk->advance())
        return;
    m_leastOnDisk = std::min(m_leastOnDisk.value_or(m_disk->bytes()), m_disk->bytes());
    m_nextWalk = now + restBetweenWalks;
    m_nextIdleWalk = now + idleRestPerStep * std::exchange(m_stepsOfWalk, 0);
    // The kernel counts all that was written to any disk. What did not make the private folder grow went to
    // grants.
    const qint64 writtenSince = std::exchange(m_writtenSinceWalk, 0);
    const qint64 growth = m_disk->bytes() - std::exchange(m_diskBytesAtWalk, m_disk->bytes());
    m_writtenToGrants = std::max<qint64>(m_writtenToGrants + writtenSince - std::max<qint64>(growth, 0), 0);
}

void Monitor::throttle(Millis used, Millis elapsed)
{
    const bool pause = m_throttle && m_throttle->account(used, elapsed);
    // A pause is repeated, because a tool can arrange to be woken.
    if (pause || m_paused)
        emit commandNeeded(pause ? TreeCommand::Pause : TreeCommand::Resume);
    m_paused = pause;
    m_pausedSinceSample |= pause;
}

void Monitor::publish(Millis now)
{
    const Millis span = std::max(now - m_lastSample.value_or(0ms), 1ms);
    const Millis used = m_cpuTime - std::exchange(m_cpuTimeAtSample, m_cpuTime);
    m_lastSample = now;
    const qint64 periods = throttledPeriods(m_cgroup);
    const bool heldByKernel = periods > std::exchange(m_throttledPeriods, periods);
    emit sampled({.time = QDateTime::currentMSecsSinceEpoch(),
                  .cpuPercent = std::round(1000.0 * used / span) / 10,
                  .memoryBytes = m_usage.memoryBytes,
                  .processes = m_usage.processes,
                  .descriptors = m_usage.descriptors,
                  .diskBytes = diskBytes(),
                  .throttled = std::exchange(m_pausedSinceSample, false) || heldByKernel});
}

/// A folder that is over the limit already may stay so, with a little room to work in, or its tool could
/// never be asked to clean it.
bool Monitor::isOverDiskLimit() const
{
    const qint64 limit = m_limits.diskBytes;
    const qint64 inherited = m_leastOnDisk.value_or(m_disk->bytes());
    const bool wasOver = inherited > limit && inherited < DiskMeter::immeasurable;
    return limit > 0 && diskBytes() > (wasOver ? inherited + limit / 10 : limit);
}

std::optional<EndReason> Monitor::exceededLimit() const
{
    const auto isOver = [](qint64 amount, qint64 limit) { return limit > 0 && amount > limit; };

    if (isOverDiskLimit())
        return EndReason::DiskLimit;
    if (m_watchesMemory && isOver(m_usage.memoryBytes, m_limits.memoryBytes))
        return EndReason::MemoryLimit;
    if (m_watchesProcesses && isOver(m_usage.processes, m_limits.processes))
        return EndReason::ProcessLimit;
    if (isOver(m_cpuTime.count(), m_limits.cpuTimeMillis))
        return EndReason::CpuTimeLimit;
    if (isOver(m_writtenToGrants, m_limits.writtenBytes))
        return EndReason::WriteBudget;
    return std::nullopt;
}

} // namespace glovebox
