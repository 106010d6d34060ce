#include "base/json.h"
#include "commands/commands.h"
#include "install/web/source_settings.h"
#include "terminal.h"

namespace glovebox::cli {
namespace {

class Sources : public Command {
public:
    void declare(Arguments &arguments) override
    {
        arguments.option(u"--registry"_s, "URL|none", m_registry,
                         Tr::tr("The MCP Registry; empty for the official one"));
        arguments.option(u"--hub"_s, "URL|none", m_hub, Tr::tr("The MCP Hub that hub: sources come from"));
        arguments.flag(u"--hub-token"_s, m_readsToken,
                       Tr::tr("Read the hub's token from standard input; an empty one deletes it"));
        arguments.json(m_json);
    }

    Result<int> run(const Store &store) override
    {
        SourceSettings::Change change;
        if (!m_registry.isNull())
            change.registry = m_registry;
        if (!m_hub.isNull())
            change.hub = m_hub;
        if (m_readsToken)
            change.hubToken = readSecret(Tr::tr("The hub's token:"));
        const bool changes = change.registry || change.hub || change.hubToken;
        TRY_ASSIGN(const SourceSettings settings, changes ? SourceSettings::change(store.locations(), change)
                                                          : SourceSettings::load(store.locations()));
        const bool hasToken = !settings.hubToken.id.isEmpty();
        if (m_json) {
            printJson(
                {{"registry", settings.registryInEffect()}, {"hub", settings.hub}, {"hubToken", hasToken}});
            return 0;
        }
        printTable({{Tr::tr("MCP Registry"), settings.registryInEffect()},
                    {Tr::tr("Hub"), settings.hub.isEmpty() ? u"none"_s : settings.hub},
                    {Tr::tr("Hub's token"), hasToken ? settings.hubToken.describePlace() : u"none"_s}});
        return 0;
    }

private:
    QString m_registry;
    QString m_hub;
    bool m_readsToken = false;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> sourcesCommand()
{
    return std::make_unique<Sources>();
}

} // namespace glovebox::cli
