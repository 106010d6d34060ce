#include "install/staged_tool.h"

#include "install/install_scripts.h"
#include "install/node_compiler.h"
#include "install/staged_release.h"
#include "secrets/tool_secrets.h"

namespace glovebox {
namespace {

Result<Package> fetchBuilt(const Source &source, const Fetch &fetch)
{
    TRY_ASSIGN(Package package, source.fetch(fetch));
    if (lacksNativeModule(fetch.code))
        return failForUnbuiltModule(fetch.code);
    return package;
}

} // namespace

Result<std::shared_ptr<const StagedTool>> StagedTool::fetch(const Store &store, const InstallRequest &request,
                                                            const Progress &progress)
{
    const QString &home = store.locations().home;
    TRY_ASSIGN(Source source, Source::parse(request.source, request.options, home));
    if (!request.heldSource.isEmpty()) {
        TRY_ASSIGN(const Source held, Source::parse(request.heldSource, request.options, home));
        source.fetch = held.fetch;
    }
    source.takesFresh = request.takesFresh || !request.heldSource.isEmpty();
    if (request.stopsAtUnbuiltModule && !request.options.rights.scripts)
        source.fetch = std::bind_front(fetchBuilt, source);
    TRY_ASSIGN(const StagedRelease staged,
               StagedRelease::fetch(store, source, request.options, request.sha256, progress));
    Tool tool;
    tool.release() = staged.release();
    tool.name = request.name.isEmpty() ? source.suggestedName : request.name;
    if (tool.name.isEmpty())
        tool.name = toolNameFrom(tool.manifest.name);
    const bool needsNoContainer = tool.isRemote() && store.locations().system == System::Windows;
    TRY_ASSIGN(tool.policy, needsNoContainer ? Policy() : store.acceptedGaps());
    QStringList assignments = source.settings + request.settings;
    SecretValues secrets = takeSecrets(assignments, tool.manifest);
    TRY_ASSIGN(tool.settings, assignSettings({}, assignments, tool.manifest, home));
    TRY(progress.carryOn());
    TRY_ASSIGN(std::optional<FolderLock> code, staged.moveInto(store));
    compileForNode(store, tool, progress);
    return std::make_shared<const StagedTool>(store, std::move(tool), std::move(secrets), std::move(code));
}

StagedTool::StagedTool(Store store, Tool tool, QMap<QString, QString> secrets, std::optional<FolderLock> code)
    : m_store(std::move(store))
    , m_tool(std::move(tool))
    , m_secrets(std::move(secrets))
    , m_code(std::move(code))
{
}

StagedTool::~StagedTool()
{
    m_code.reset();
    m_store.sweep();
}

} // namespace glovebox
