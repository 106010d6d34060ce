#include "commands/commands.h"
#include "mcp/refusal.h"
#include "run/tool_lifecycle.h"
#include "supervise.h"
#include "terminal.h"

namespace glovebox::cli {
namespace {

class Run : public Command {
public:
    void declare(Arguments &arguments) override
    {
        arguments.toolName(m_name);
        arguments.rest("ARGS", m_arguments,
                       Tr::tr("More arguments for the server, after --. They grant nothing."));
    }

    Result<int> run(const Store &store) override
    {
        const Result<int> status = serve(store);
        if (!status) {
            printError(status.error());
            answerWithRefusal(STDIN_FILENO, STDOUT_FILENO, status.error());
        }
        return status.value_or(exitRefused);
    }

    [[nodiscard]] int failureStatus() const override { return exitRefused; }

private:
    [[nodiscard]] Result<int> serve(const Store &store) const
    {
        TRY_ASSIGN(const Tool tool, store.load(m_name));
        TRY(checkMayStart(tool));
        TRY_ASSIGN(const auto supervisor, Supervisor::create(store.locations()));
        TRY_ASSIGN(const Planner planner, Planner::load(store));
        TRY_ASSIGN(const PlannedRun planned, planner.planTool(tool, Caller::current(m_arguments)));
        TRY(supervisor->startTool(tool, planned, {}));
        return supervise(*supervisor, planned.warnings);
    }

    QString m_name;
    QStringList m_arguments;
};

} // namespace

std::unique_ptr<Command> runCommand()
{
    return std::make_unique<Run>();
}

} // namespace glovebox::cli
