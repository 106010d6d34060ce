#include "base/json.h"
#include "commands/commands.h"
#include "runs/kill_switch.h"
#include "runs/run_watcher.h"
#include "terminal.h"

#include <QDateTime>
#include <QTimer>

namespace glovebox::cli {
namespace {

using namespace std::chrono_literals;
using Watchers = std::vector<std::unique_ptr<RunWatcher>>;

/// Asks all supervisors at once. One that does not answer soon is listed from its record.
Watchers askAll(const Runs &runs)
{
    Watchers watchers;
    for (const RunRecord &record : runs.all())
        watchers.push_back(std::make_unique<RunWatcher>(runs, record, RunWatcher::Mode::Once));
    QTimer timeout;
    timeout.setSingleShot(true);
    timeout.start(500ms);
    while (timeout.isActive() && !std::ranges::all_of(watchers, &RunWatcher::hasAnswered))
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return watchers;
}

Json asJson(const RunWatcher &watcher)
{
    const RunStatus &status = watcher.status();
    const RunRecord &record = status.record;
    return {{"id", record.id},
            {"tool", record.tool.isEmpty() ? Json() : Json(record.tool)},
            {"command", record.command},
            {"client", record.client},
            {"startedAt", formatTime(record.startedAt)},
            {"supervisorPid", record.supervisor.number},
            {"responding", watcher.hasAnswered()},
            {"asleep", record.asleep},
            {"sample", status.samples.isEmpty() ? Json() : Json(status.samples.last())},
            {"limits", watcher.hasAnswered() ? Json(status.limits) : Json()},
            {"report", watcher.hasAnswered() ? Json(status.report) : Json()}};
}

QStringList asRow(const RunWatcher &watcher)
{
    const RunRecord &record = watcher.status().record;
    const qint64 seconds = (QDateTime::currentMSecsSinceEpoch() - record.startedAt) / 1000;
    QStringList row{record.id, record.label(), record.client,
                    formatAmount(std::max<qint64>(seconds, 1) * 1000, Unit::Millis)};
    if (!watcher.hasAnswered())
        return row << Tr::tr("(not responding)");
    if (record.asleep)
        return row << Tr::tr("(asleep)");
    if (watcher.status().samples.isEmpty())
        return row;
    const Sample &sample = watcher.status().samples.last();
    return row << formatAmount(std::lround(sample.cpuPercent), Unit::Percent)
               << formatAmount(sample.memoryBytes, Unit::Bytes);
}

class Ps : public Command {
public:
    void declare(Arguments &arguments) override { arguments.json(m_json); }

    Result<int> run(const Store &store) override
    {
        const KillSwitch killSwitch(store.locations());
        Json runs = Json::array();
        QList<QStringList> rows{{Tr::tr("RUN"), Tr::tr("TOOL"), Tr::tr("CLIENT"), Tr::tr("AGE"),
                                 Tr::tr("CPU"), Tr::tr("MEMORY")}};
        for (const auto &watcher : askAll(Runs(store.locations()))) {
            runs.push_back(asJson(*watcher));
            rows.append(asRow(*watcher));
        }
        if (m_json)
            printJson({{"killSwitch", killSwitch.isThrown()}, {"runs", runs}});
        else if (!runs.empty())
            printTable(rows);
        else if (const Result<> released = killSwitch.check(); !released)
            print(describe(released.error()));
        else
            print(Tr::tr("Nothing is running."));
        return 0;
    }

private:
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> psCommand()
{
    return std::make_unique<Ps>();
}

} // namespace glovebox::cli
