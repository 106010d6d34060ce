#include "commands/commands.h"
#include "runs/runs.h"
#include "terminal.h"

namespace glovebox::cli {
namespace {

class Stop : public Command {
public:
    void declare(Arguments &arguments) override
    {
        arguments.required("RUN", m_run,
                           Tr::tr("A run's id or the start of it, or a tool's name for all of its runs"));
    }

    Result<int> run(const Store &store) override
    {
        const Runs runs(store.locations());
        TRY_ASSIGN(const QList<RunRecord> records, runs.find(m_run));
        TRY(runs.stop(records));
        for (const RunRecord &record : records)
            print(Tr::tr("Stopped %1 (%2).").arg(record.id, record.label()));
        return 0;
    }

private:
    QString m_run;
};

} // namespace

std::unique_ptr<Command> stopCommand()
{
    return std::make_unique<Stop>();
}

} // namespace glovebox::cli
