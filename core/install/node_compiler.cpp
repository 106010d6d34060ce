#include "install/node_compiler.h"
#include "base/claimed_folder.h"
#include "base/diagnostics.h"
#include "base/files.h"
#include "base/paths.h"
#include "install/confined_job.h"
#include "install/manager_query.h"
#include "model/sandbox_paths.h"
#include "plan/compile_cache.h"
#include "plan/runtime_finder.h"
#include "runs/kill_switch.h"
#include "store/lifecycle.h"
#include "store/stored_code.h"
#include <QDir>
#include <QSet>

namespace glovebox {
namespace {

constexpr QStringView outputName = u"/bytecode";

/// A small script is compiled in less time than its cache takes to mount.
bool isWorthCompiling(const QString &code, const Release &release)
{
    constexpr qint64 largeScriptBytes = 100'000;
    const QFileInfo entry(release.entryPointIn(code));
    return entry.isFile()
           && (entry.size() > largeScriptBytes || QFileInfo::exists(code + u"/node_modules"_s));
}

/// A manifest can name another program of that name, which must not start before the tool is approved.
bool runsOnUsersNode(const Release &release, const Locations &locations)
{
    const Result<Runtime> own =
        RuntimeFinder(locationsFor(release.options.manager, locations), {}).find(u"node"_s);
    return own && own->path == release.runtime.path;
}

/// The code is where a run has it, since the cache knows a module by its path.
Result<PlannedRun> planCompiling(const Locations &locations, const Release &release,
                                 const CompileCache &cache, const QString &work)
{
    const QString script = sandbox_paths::own.toString() + u"/compile-modules.mjs"_s;
    const QString code = sandbox_paths::code.toString();
    Runtime runtime = release.runtime;
    runtime.command = {
        runtime.path, u"--expose-internals"_s,   u"--experimental-import-meta-resolve"_s, u"--no-warnings"_s,
        script,       release.entryPointIn(code)};
    TRY_ASSIGN(PlannedRun planned, planJob(locations, runtime, {}, work, {}));
    TRY_ASSIGN(const QByteArray text, readFile(u":/compile-modules.mjs"_s, mebibyte));
    LaunchPlan &plan = planned.plan;
    plan.view.push_back({ViewEntry::Kind::Text, script.toStdString(), text.toStdString()});
    plan.view.push_back(
        {ViewEntry::Kind::Host, code.toStdString(), release.codeFolder(locations).toStdString()});

    QMap<QString, QString> variables{
        {CompileCache::variable.toString(), sandbox_paths::workspace.toString() + outputName.toString()}};
    tellMemoryLimit(variables, runtime.path, cache.memoryBytes);
    plan.environment.clear();
    plan.limits.runMillis = 60'000;
    for (const auto &[name, value] : variables.asKeyValueRange())
        plan.environment.push_back(name.toStdString() + '=' + value.toStdString());
    return planned;
}

Result<> fillCache(const Locations &locations, const Release &release, const CompileCache &cache,
                   const Progress &progress)
{
    TRY_ASSIGN(const FolderLock held, StoredCode(release.codeFolder(locations)).hold());
    TRY_ASSIGN(const ClaimedFolder staging, ClaimedFolder::create(locations.staging()));
    const QString work = staging.path() + u"/work"_s;
    TRY_ASSIGN(const PlannedRun planned, planCompiling(locations, release, cache, work));
    progress.report(Tr::tr("Compiling"), Tr::tr("%1 is at work").arg(u"Node"_s));
    TRY_ASSIGN(const JobResult job, runConfined(locations, planned, progress, [](const QString &) {}));
    if (job.outcome.reason == EndReason::Stopped || job.outcome.reason == EndReason::KillSwitch)
        return fail(job.outcome.explain(planned.plan.limits));

    TRY(makePrivateFolder(parentOf(cache.path)));
    const QString output = work + outputName.toString();
    // Before version 22 Node has no such cache, and a job that has failed would fail again.
    return job.outcome.exitStatus() == 0 && presenceOf(output) == Presence::Folder
               ? renamePath(output, cache.path)
               : writePrivateFile(cache.path, {});
}

/// Before its approval, for the limits that it asks for.
std::optional<CompileCache> cacheOf(const Tool &tool, const Release &release, const Locations &locations)
{
    return CompileCache::of(release, tool.approved ? tool.policyIn({}) : release.manifest.request.wanted,
                            locations);
}

} // namespace

void compileForNode(const Store &store, const Tool &tool, const Progress &progress)
{
    const Locations &locations = store.locations();
    const std::optional<CompileCache> cache = cacheOf(tool, tool, locations);
    if (!cache || presenceOf(cache->path) != Presence::Absent
        || !isWorthCompiling(tool.codeFolder(locations), tool)
        || (!tool.approved && !runsOnUsersNode(tool, locations)))
        return;
    if (const Result<> filled = fillCache(locations, tool, *cache, progress); !filled)
        qCDebug(diagnostics) << "Nothing is compiled for" << tool.name << describe(filled.error());
}

void renewCompileCaches(const Store &store)
{
    const Locations &locations = store.locations();
    QSet<QString> inUse;
    QSet<QString> folders;
    const auto noteUse = [&](const Tool &tool, const Release &release) {
        if (const std::optional<CompileCache> cache = cacheOf(tool, release, locations)) {
            inUse.insert(cache->path);
            folders.insert(parentOf(cache->path));
        }
    };
    for (const QString &name : store.names()) {
        const Result<Tool> tool = store.load(name);
        if (!tool)
            continue;
        if (checkMayStart(*tool) && !KillSwitch(locations).isThrown())
            compileForNode(store, *tool);
        noteUse(*tool, *tool);
        if (tool->previous)
            noteUse(*tool, *tool->previous);
    }
    for (const QString &folder : std::as_const(folders)) {
        for (const QFileInfo &cache : QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
            if (!inUse.contains(cache.filePath()) && !QFile::remove(cache.filePath()))
                static_cast<void>(removeTree(cache.filePath()));
        }
    }
}

} // namespace glovebox
