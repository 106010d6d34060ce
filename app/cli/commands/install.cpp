#include "base/interruption.h"
#include "base/json.h"
#include "base/text.h"
#include "commands/commands.h"
#include "install/installer.h"
#include "policy/approval.h"
#include "review.h"
#include "terminal.h"
#include "tool_output.h"

namespace glovebox::cli {
namespace {

class Install : public Command {
public:
    void declare(Arguments &arguments) override
    {
        arguments.required("SOURCE", m_request.source,
                           Tr::tr("A folder with a manifest.json, or npm:PACKAGE[@VERSION]"));
        arguments.option(u"--name"_s, "NAME", m_request.name, Tr::tr("What to call the tool"));
        arguments.option(u"--sha256"_s, "HEX", m_request.sha256,
                         Tr::tr("The digest that its installed files must have"));
        arguments.repeated(u"--set"_s, "KEY=VALUE", m_request.settings, Tr::tr("Set one of its settings"));
        arguments.flag(u"-y,--yes"_s, m_yes, Tr::tr("Grant what it asks for, protected paths excepted"));
        arguments.flag(u"--allow-scripts"_s, m_request.rights.scripts,
                       Tr::tr("Run packages' install scripts, confined"));
        arguments.repeated(u"--net"_s, "HOST[:PORT]", m_hosts,
                           Tr::tr("Let the install, not the tool, reach this host too"));
        arguments.json(m_json);
    }

    Result<int> run(const Store &store) override
    {
        for (const QString &host : std::as_const(m_hosts)) {
            TRY_ASSIGN(const Grant typed, parseGrant(Grant::Kind::Net, host, {}));
            TRY_ASSIGN(m_request.rights.hosts.grants.emplace_back(), vetGrant(typed, {}));
        }
        TRY_ASSIGN(Tool tool, installInterruptibly(store));
        if (m_json) {
            TRY_ASSIGN(tool, m_yes ? approveQuietly(store, tool) : tool);
            printJson(toolAsJson(tool, store.locations()));
            return 0;
        }
        print(Tr::tr("Installed %1 %2 as “%3”.")
                  .arg(visibleLine(tool.manifest.name), visibleLine(tool.manifest.version), tool.name));
        TRY(reviewAndApprove(store, tool, m_yes));
        return 0;
    }

private:
    [[nodiscard]] Result<Tool> installInterruptibly(const Store &store) const
    {
        const Interruption interruption;
        QString lastStage;
        const auto report = [&](const QString &stage, const QString & /*detail*/) {
            if (std::exchange(lastStage, stage) != stage)
                printNote(stage + u'…');
        };
        return install(store, m_request, {report, Interruption::wasRequested});
    }

    InstallRequest m_request;
    QStringList m_hosts;
    bool m_yes = false;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> installCommand()
{
    return std::make_unique<Install>();
}

} // namespace glovebox::cli
