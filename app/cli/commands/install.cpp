#include "base/json.h"
#include "base/text.h"
#include "commands/commands.h"
#include "fetching.h"
#include "image_options.h"
#include "install/install_scripts.h"
#include "install/installer.h"
#include "review.h"
#include "terminal.h"
#include "tool_output.h"

namespace glovebox::cli {
namespace {

class Install : public Command {
public:
    void declare(Arguments &arguments) override
    {
        arguments.required(
            "SOURCE", m_request.source,
            Tr::tr("A bundle, folder, program, archive or https address; npm:PACKAGE[@VERSION], "
                   "pypi:PACKAGE[==VERSION], oci:IMAGE, oci-archive:FILE, git+https://HOST/PATH[@REF], "
                   "remote:URL, registry:NAME[@VERSION], "
                   "hub:ORG/NAME[@REF] or builtin:NAME"));
        arguments.rest("COMMAND", m_request.options.command,
                       Tr::tr("For a folder without a manifest: what starts it, after --"));
        arguments.flag(u"--link"_s, m_request.options.link,
                       Tr::tr("Run the folder in place, read-only and unverified"));
        declareInstallOptions(arguments, m_request);
        arguments.repeated(u"--header"_s, "NAME[:VALUE]", m_request.options.headers,
                           Tr::tr("For a remote server. A token in it becomes a secret."));
        arguments.flag(u"-y,--yes"_s, m_yes, Tr::tr("Grant what it asks for, protected paths excepted"));
        declareFresh(arguments, m_request.takesFresh);
        m_rights.declare(arguments);
        m_image.declare(arguments);
        arguments.json(m_json);
    }

    Result<int> run(const Store &store) override
    {
        TRY_ASSIGN(m_request.options.rights, m_rights.parse());
        TRY(m_image.applyTo(m_request.options.container, store.locations().home));
        TRY_ASSIGN(Tool tool, installOfferingScripts(store));
        if (const QString code = tool.codeFolder(store.locations());
            !tool.options.rights.scripts && lacksNativeModule(code)) {
            printNote(messageOf(failForUnbuiltModule(code).value()));
            printNote(Tr::tr("To run them, in a sandbox: glovebox update %1 %2 --allow-scripts")
                          .arg(tool.name, shellWord(tool.source)));
        }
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
    Result<Tool> installOfferingScripts(const Store &store)
    {
        const auto attempt = [&] { return install(store, m_request, terminalProgress(Interruption())); };
        // --yes answers for what the tool asks, and scripts are not among that.
        const bool mayAsk = isInteractive() && !m_yes && !m_json;
        m_request.stopsAtUnbuiltModule = mayAsk;
        Result<Tool> tool = attempt();
        if (tool || !mayAsk || !needsScripts(tool.error()))
            return tool;
        print(messageOf(tool.error()));
        m_request.options.rights.scripts =
            confirm(Tr::tr("Run its install scripts and builds, in a sandbox?"));
        m_request.stopsAtUnbuiltModule = false;
        return m_request.options.rights.scripts || isForUnbuiltModule(tool.error()) ? attempt() : tool;
    }

    InstallRequest m_request;
    RightsOptions m_rights;
    ImageOptions m_image;
    bool m_yes = false;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> installCommand()
{
    return std::make_unique<Install>();
}

} // namespace glovebox::cli
