// incidents, quarantine and release

#include "audit/incidents.h"
#include "base/json.h"
#include "commands/commands.h"
#include "store/lifecycle.h"
#include "terminal.h"

namespace glovebox::cli {
namespace {

class ListIncidents : public Command {
public:
    void declare(Arguments &arguments) override { arguments.json(m_json); }

    Result<int> run(const Store &store) override
    {
        Json all = Json::array();
        QList<QStringList> rows{
            {Tr::tr("TIME"), Tr::tr("TOOL"), Tr::tr("RUN"), Tr::tr("RESPONSE"), Tr::tr("WHAT HAPPENED")}};
        for (const QString &tool : store.names()) {
            for (const Incident &incident : Incidents(store.locations(), tool).open()) {
                all.emplace_back(incident)["tool"] = tool;
                rows.append({incident.time, tool, incident.run, idOf(incident.response), incident.text});
            }
        }
        if (m_json) {
            printJson({{"incidents", all}});
        } else if (all.empty()) {
            print(Tr::tr("No incident is open."));
        } else {
            printTable(rows);
            print(Tr::tr(
                "“glovebox audit export RUN” gathers the evidence. “glovebox release NAME” closes a tool's "
                "incidents."));
        }
        return 0;
    }

private:
    bool m_json = false;
};

class Quarantine : public Command {
public:
    void declare(Arguments &arguments) override { arguments.toolName(m_name); }

    Result<int> run(const Store &store) override
    {
        TRY(quarantineTool(store, m_name));
        print(Tr::tr("“%1” is stopped, and will not start until “glovebox release %1”.").arg(m_name));
        return 0;
    }

private:
    QString m_name;
};

class ReleaseTool : public Command {
public:
    void declare(Arguments &arguments) override { arguments.toolName(m_name); }

    Result<int> run(const Store &store) override
    {
        TRY(store.load(m_name));
        TRY(Incidents(store.locations(), m_name).release());
        print(Tr::tr("Released “%1”. It has no open incident now.").arg(m_name));
        return 0;
    }

private:
    QString m_name;
};

} // namespace

std::unique_ptr<Command> incidentsCommand()
{
    return std::make_unique<ListIncidents>();
}

std::unique_ptr<Command> quarantineCommand()
{
    return std::make_unique<Quarantine>();
}

std::unique_ptr<Command> releaseCommand()
{
    return std::make_unique<ReleaseTool>();
}

} // namespace glovebox::cli
