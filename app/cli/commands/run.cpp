#include "commands/commands.h"
#include "store/lifecycle.h"
#include "supervise.h"
#include "supervisor/sandboxed_upstream.h"
#include "supervisor/server_run.h"
#include "terminal.h"

namespace glovebox::cli {
namespace {

/// The scan's libraries would slow every other tool's start.
Failure becomeRunner(const Locations &locations, const QString &tool)
{
    return becomeProgram(
        locations.helper(u"glovebox-runner"_s),
        {"glovebox-runner", "--home", locations.state.toStdString(), "run", tool.toStdString()});
}

class Serve : public Command {
public:
    void declare(Arguments &arguments) override
    {
        arguments.toolName(m_name);
        arguments.option(u"--start"_s, "eager|on-demand", m_start,
                         Tr::tr("For this run, in place of the tool's setting"));
        arguments.option(u"--entry"_s, "ID", m_entry,
                         Tr::tr("Which client's entry this is; “glovebox clients” writes it"));
        arguments.rest("ARGS", m_arguments,
                       Tr::tr("More arguments for the server, after --. They grant nothing."));
    }

    Result<int> run(const Store &store) override { return statusOfServing(serve(store)); }

    [[nodiscard]] int failureStatus() const override { return exitRefused; }

private:
    [[nodiscard]] Result<int> serve(const Store &store) const
    {
        TRY_ASSIGN(const Tool tool, store.load(m_name));
        TRY(checkMayStart(tool));
        const GatewayStore gatewayStore(store.locations(), tool.name);
        TRY_ASSIGN(const GatewaySettings settings, gatewayStore.settings());
        TRY_ASSIGN(const StartMode mode, m_start.isNull() ? settings.start : parseStartMode(m_start));

        if (tool.provenance.kind == u"builtin") {
            noteLaunch(gatewayStore);
            return becomeRunner(store.locations(), tool.name);
        }
        // The launcher starts first, so that it loads while the plan is worked out.
        TRY_ASSIGN(auto sandbox, mode == StartMode::Eager ? Sandbox::create(store.locations()) : nullptr);
        TRY_ASSIGN(const auto run, Run::create(store.locations(), m_entry));
        Gateway gateway(gatewayStore, settings);
        SandboxedUpstream upstream(*run, tool, Caller::current(m_arguments), gateway.projects());
        QObject::connect(&upstream, &SandboxedUpstream::warned, printWarning);
        ServerRun server(*run, upstream, gateway);
        TRY(upstream.open(std::move(sandbox)));
        server.serve(mode, {});
        noteLaunch(gatewayStore);
        return supervise(server.supervisor());
    }

    void noteLaunch(const GatewayStore &gateway) const
    {
        // Glovebox's own client names a start, and its runs say nothing about any entry.
        if (m_start.isNull() || !m_entry.isNull())
            gateway.noteLaunch(m_entry);
    }

    QString m_name;
    QString m_start;
    QString m_entry;
    QStringList m_arguments;
};

} // namespace

std::unique_ptr<Command> runCommand()
{
    return std::make_unique<Serve>();
}

} // namespace glovebox::cli
