#include "models/run_tracker.h"

#include "base/files.h"
#include "base/json.h"
#include "widgets/background.h"

namespace glovebox::gui {

using namespace std::chrono_literals;

RunTracker::RunTracker(const Locations &locations)
    : m_registry(locations)
    , m_presence(m_registry.announceWindow())
{
    if (makePrivateFolder(locations.runs()))
        m_folders.addPaths({locations.state, locations.runs()});
    // A run's folder appears a moment before its record does. The regular look finds a slower one, and a run
    // that was ended while its supervisor could not say so.
    m_soon.setSingleShot(true);
    connect(&m_folders, &QFileSystemWatcher::directoryChanged, this, [this] { m_soon.start(50ms); });
    connect(&m_soon, &QTimer::timeout, this, &RunTracker::rescan);
    connect(&m_regularly, &QTimer::timeout, this, &RunTracker::rescan);
    m_regularly.start(1s);
    m_soon.start(0ms);
}

QList<RunWatcher *> RunTracker::runningOf(const QString &tool) const
{
    QList<RunWatcher *> runs = m_running;
    runs.removeIf([&](const RunWatcher *run) { return run->status().record.tool != tool; });
    return runs;
}

void RunTracker::stop(const QList<RunWatcher *> &runs, const std::function<void()> &then)
{
    QList<RunRecord> records;
    for (const RunWatcher *run : runs)
        records.append(run->status().record);
    inBackground(
        this, [registry = m_registry, records] { return registry.stop(records); },
        [this, then](const Result<> &result) {
            conclude(result);
            if (result && then)
                then();
        });
}

void RunTracker::throwKillSwitch()
{
    inBackground(
        this, [registry = m_registry] { return registry.throwKillSwitch().map([](qsizetype) {}); },
        [this](const Result<> &result) { conclude(result); });
}

void RunTracker::resume()
{
    conclude(m_registry.resume());
}

void RunTracker::conclude(const Result<> &result)
{
    rescan();
    if (!result)
        emit failed(result.error());
}

void RunTracker::rescan()
{
    QList<RunWatcher *> gone = m_running;
    for (const RunRecord &record : m_registry.runs()) {
        if (gone.removeIf([&](const RunWatcher *run) { return run->status().record.id == record.id; }) == 0)
            adopt(record);
    }
    for (RunWatcher *run : gone)
        retire(run);
    if (const bool thrown = m_registry.isKillSwitchThrown();
        std::exchange(m_killSwitchThrown, thrown) != thrown)
        emit changed();
}

void RunTracker::adopt(const RunRecord &record)
{
    auto *run = new RunWatcher(m_registry, record, RunWatcher::Mode::Live, this);
    connect(run, &RunWatcher::changed, this, [this, tool = record.tool] { emit sampled(tool); });
    connect(run, &RunWatcher::disconnected, this, &RunTracker::rescan, Qt::QueuedConnection);
    connect(run, &RunWatcher::described, this, &RunTracker::changed);
    m_running.append(run);
    emit runAppeared(run);
    emit changed();
}

void RunTracker::retire(RunWatcher *run)
{
    m_running.removeOne(run);
    if (RunWatcher *earlier = std::exchange(m_lastEnded[run->status().record.tool], run))
        earlier->deleteLater();
    emit changed();
}

} // namespace glovebox::gui
