#include "plan/planner.h"

#include "base/account.h"
#include "base/paths.h"
#include "base/text.h"
#include "model/remote_server.h"
#include "model/sandbox_paths.h"
#include "plan/draft.h"
#include "plan/named_programs.h"
#include "plan/runtime_finder.h"
#include "plan/stand_ins.h"
#include "store/preferences.h"

#include "model/gvisor.h"
#include "plan/compile_cache.h"
#include <QDir>
#include <QLibraryInfo>

namespace glovebox {
namespace {

using Access = View::Access;

QMap<QString, QString> baseEnvironment(const QStringList &path)
{
    const QString user = Account::current().name;
    return {{u"PATH"_s, path.join(QDir::listSeparator())},
            {u"USER"_s, user},
            {u"LOGNAME"_s, user},
            {u"LANG"_s, u"C.UTF-8"_s},
            {u"TMPDIR"_s, u"/tmp"_s}};
}

bool namesPrivateHome(const Manifest &manifest)
{
    return (manifest.arguments + manifest.environment.values()).join(u' ').contains(u"${glovebox.home}");
}

Failure runtimeLost(const Tool &tool)
{
    return fail(ErrorCode::NotFound,
                Tr::tr("“%1” runs on %2, which is no longer at %3.")
                    .arg(tool.name, tool.runtime.name, tool.runtime.path),
                Tr::tr("Run “glovebox repair”, which finds another for every tool that has lost its runtime. "
                       "For this one "
                       "alone: “glovebox configure %1 --runtime auto”, or a path in place of “auto”.")
                    .arg(tool.name));
}

/// A required setting may also arrive as a granted variable that the manifest would have filled with it.
Result<> checkRequiredSettings(const Tool &tool, const Placeholders &placeholders, const Policy &policy,
                               const Caller &caller)
{
    for (const Setting &setting : tool.manifest.settings) {
        const QString placeholder = u"${user_config.%1}"_s.arg(setting.key);
        const QString variable = tool.manifest.environment.key(placeholder);
        const bool passedOn =
            policy.allows({Grant::Kind::Env, variable}) && !caller.environment.value(variable).isEmpty();
        if (!setting.required || passedOn || !placeholders.expand(placeholder).isEmpty())
            continue;
        return fail(ErrorCode::Refused, Tr::tr("“%1” needs its setting “%2”.").arg(tool.name, setting.key),
                    Tr::tr("Fill it in on the tool's Settings tab, or run “%1”.")
                        .arg((setting.sensitive ? u"glovebox secret set %1 %2"_s
                                                : u"glovebox configure %1 --set %2=VALUE"_s)
                                 .arg(tool.name, shellWord(setting.key))));
    }
    return {};
}

/// The bridge is wherever this Glovebox is.
Runtime runtimeFor(const Tool &tool, const Locations &locations)
{
    return tool.isRemote() ? bridgeRuntime(locations) : tool.runtime;
}

/// Other hosts start a bundle in its own folder, so some name their entry point relative to that.
QStringList commandOf(const Tool &tool, const Runtime &runtime, bool callerHasArguments)
{
    if (const std::optional<QString> &other = tool.options.container.entryPoint)
        return other->isEmpty() ? QStringList() : QStringList{*other};
    QStringList words = runtime.command + tool.manifest.arguments;
    if (const qsizetype defaults = words.indexOf(u"${glovebox.defaults}"); defaults >= 0)
        words.remove(defaults, callerHasArguments ? words.size() - defaults : 1);
    for (QString &word : words) {
        if (word != u'.' && QDir::cleanPath(word) == tool.manifest.entryPoint)
            word.prepend(u"${__dirname}/");
    }
    return words;
}

/// The granted folders, for a server that takes them as arguments. Those among the caller's own come first,
/// as their order may matter to it, and are taken from there so that none is named twice.
QStringList takeFolders(QStringList granted, QStringList &arguments, const QString &home)
{
    QStringList named;
    arguments.removeIf([&](const QString &word) {
        const QString path = QDir::cleanPath(expandedPath(word, home));
        const bool isGranted = granted.removeOne(path);
        if (isGranted)
            named.append(path);
        return isGranted;
    });
    return named + granted;
}

Failure linkedFolderLost(const Tool &tool)
{
    return fail(
        ErrorCode::NotFound, Tr::tr("“%1” is linked to %2, which is not there.").arg(tool.name, tool.source),
        Tr::tr("Build it again, or link its new place with “glovebox update %1 FOLDER”.").arg(tool.name));
}

} // namespace

Runtime bridgeRuntime(const Locations &locations)
{
    const QString program = resolvedPath(locations.helper(RemoteServer::program.toString()));
    QStringList folders{program, resolvedPath(QLibraryInfo::path(QLibraryInfo::PluginsPath))};
    // There they are the application's own.
    if (locations.system == System::MacOs)
        folders << resolvedPath(QLibraryInfo::path(QLibraryInfo::LibrariesPath));
    return {u"Glovebox"_s, program, folders, {program}};
}

Result<Planner> Planner::load(const Store &store)
{
    TRY_ASSIGN(ProtectedPaths protectedPaths, store.protectedPaths());
    TRY_ASSIGN(NetworkSettings network, NetworkSettings::load(store.locations()));
    return Planner(store.locations(), std::move(protectedPaths), std::move(network));
}

Planner::Planner(Locations locations, ProtectedPaths protectedPaths, NetworkSettings network)
    : m_locations(std::move(locations))
    , m_protectedPaths(std::move(protectedPaths))
    , m_network(network.inEffect(QProcessEnvironment::systemEnvironment()))
{
}

Result<Planner::Draft> Planner::draft(const Runtime &runtime, const Policy &policy,
                                      const Folders &folders) const
{
    const QStringList searchPath = searchPathOf(runtime, folders.searchPath);
    TRY(checkHoldsUnderGvisor(policy));
    TRY_ASSIGN(const QString gvisor, policy.usesGvisor() ? findGvisor() : QString());
    Draft draft{.policy = policy,
                .files = {m_protectedPaths, m_locations.home},
                .privateFolder = folders.own,
                .home = {folders.ownAt},
                .isSameMachine = folders.hasUsersHome && m_protectedPaths.isBrokered() && gvisor.isEmpty(),
                .environment = folders.image ? folders.image->environment() : baseEnvironment(searchPath),
                .protectedPaths = m_protectedPaths,
                .gvisor = gvisor,
                .image = folders.image,
                .isBridge = runtime.name == u"Glovebox" && runtime.path == bridgeRuntime(m_locations).path};
    TRY(draft.addNetwork(m_network));
    draft.obey(m_protectedPaths.rules());
    if (!hasNamespaces(m_locations.system) && !policy.grantsOf(Grant::Kind::Listen).isEmpty())
        draft.warnings << Tr::tr(
            "On this system a tool cannot accept connections, so this run goes without its ports.");
    // Writing comes last, and so wins where one path is granted both ways.
    for (const Grant::Kind kind : {Grant::Kind::Socket, Grant::Kind::Read, Grant::Kind::Write}) {
        for (const Grant &grant : draft.policy.grantsOf(kind))
            TRY(draft.files.add(draft.view, grant, draft.subprocess()));
    }
    if (!folders.linked.isEmpty())
        TRY(draft.files.addLinkedFolder(draft.view, folders.linked));

    if (draft.isSameMachine)
        draft.home =
            HomeView::place(draft.view, m_locations.home, folders.own, folders.ownAt, draft.subprocess());
    else if (folders.hasUsersHome && m_locations.system == System::Windows)
        draft.home = HomeView::onWindows(m_locations.home, folders.own, folders.ownAt);
    draft.addSystem(runtime, searchPath, m_locations);
    TRY(draft.files.protect(draft.view));
    draft.warnings += draft.files.warnings();
    draft.view.add(View::Kind::Host, folders.ownAt, folders.own, Access::Write, draft.subprocess());
    const bool namesPrograms = !draft.subprocess() && !draft.policy.grantsOf(Grant::Kind::Program).isEmpty();
    if (namesPrograms && draft.image)
        draft.warnings << Tr::tr("An image cannot be held to named programs, so this run starts none. "
                                 "“--subprocess” allows all of its own.");
    else if (namesPrograms)
        draft.programs = executablePlaces(draft.policy, runtime, searchPath, draft.view, draft.warnings);
    return draft;
}

Result<Planner::Draft> Planner::draftTool(const Tool &tool, const Policy &policy) const
{
    const QString linked = tool.isLinked() ? tool.source : QString();
    if (tool.isLinked() && presenceOf(linked) == Presence::Absent)
        return linkedFolderLost(tool);
    if (policy.usesGvisor() && (tool.isLinked() || tool.recordFiles)) {
        return failUnderGvisor(tool.recordFiles
                                   ? whyGvisorRecordsNoFiles()
                                   : Tr::tr("The rules on file names would not hold in a linked folder."));
    }
    TRY_ASSIGN(Draft run, draft(runtimeFor(tool, m_locations), policy,
                                {m_locations.privateHome(tool.name), sandbox_paths::home.toString(), linked,
                                 !tool.image, tool.options.launch.searchPath,
                                 tool.image ? std::optional(ImageView(tool, m_locations)) : std::nullopt}));
    if (!tool.isLinked() && !tool.image)
        run.view.add(View::Kind::Host, sandbox_paths::code.toString(), tool.codeFolder(m_locations),
                     Access::Read, true);
    return run;
}

Result<std::vector<ViewEntry>> Planner::standingView(const Tool &tool) const
{
    TRY_ASSIGN(const Draft run, draftTool(tool, tool.policyIn({})));
    return run.view.entries();
}

Result<PlannedRun> Planner::planTool(const Tool &tool, const Caller &caller) const
{
    TRY(m_protectedPaths.rules().checkPackage(tool.source, tool.provenance));
    // A linked folder keeps its own path, which its virtual environment and its build's output may name.
    const QString code = tool.isLinked() ? tool.source : sandbox_paths::code.toString();
    const Policy policy = tool.policyIn(caller.places());
    TRY_ASSIGN(Draft run, draftTool(tool, policy));
    if (!run.programs.isEmpty() && !tool.isLinked())
        run.programs.append(code);
    if (!tool.runtime.path.isEmpty() && !run.view.shows(traceRoute(tool.runtime.path).destination))
        return runtimeLost(tool);
    if (const auto cache = CompileCache::of(tool, policy, m_locations);
        cache && presenceOf(cache->path) == Presence::Folder) {
        run.view.add(View::Kind::Host, CompileCache::shownAt.toString(), cache->path, Access::Read);
        run.environment.insert(CompileCache::variable.toString(), CompileCache::shownAt.toString());
    }

    const QString package = QDir::cleanPath(code + u'/' + tool.packageFolder);
    Placeholders placeholders = placeholdersFor(tool.manifest, tool.settings, m_locations.home, package);
    // At its own path too, so that the user and the client can open what a result names in it.
    const bool showsOwnPath = run.isSameMachine && namesPrivateHome(tool.manifest);
    if (showsOwnPath)
        run.view.add(View::Kind::Host, run.privateFolder, run.privateFolder, Access::Write, run.subprocess());
    placeholders.define(u"glovebox.home"_s,
                        {showsOwnPath ? run.privateFolder : sandbox_paths::home.toString()});
    TRY_ASSIGN(const QStringList tokensOfFiles, run.prepareImage(placeholders, caller));
    QStringList arguments = tool.isRemote() ? QStringList() : caller.arguments;
    placeholders.define(u"glovebox.folders"_s,
                        tool.manifest.arguments.contains(u"${glovebox.folders}")
                            ? takeFolders(run.files.folders(), arguments, m_locations.home)
                            : run.files.folders());
    TRY_ASSIGN(SecretValues secrets, revealSecrets(m_locations, tool));
    const QStringList realValues = secrets.values() + tokensOfFiles;
    TRY_ASSIGN(const QList<BoundSecret> bound, swapForStandIns(tool, secrets));
    TRY(run.intercept(bound, m_network, m_locations));
    for (const auto &[key, value] : secrets.asKeyValueRange())
        placeholders.define(u"user_config."_s + key, {value});
    TRY(checkRequiredSettings(tool, placeholders, policy, caller));

    for (const auto &[name, text] : tool.manifest.environment.asKeyValueRange()) {
        if (const QStringList values = placeholders.expand(text); !values.isEmpty())
            run.setVariable(name, values.join(u','));
    }
    // A variable that the client passes on, even an empty one, does not displace a secret.
    Caller withoutSecrets = caller;
    withoutSecrets.arguments = arguments;
    if (!bound.isEmpty())
        withoutSecrets = withStandIns(withoutSecrets, bound);
    for (const QString &key : secrets.keys()) {
        withoutSecrets.environment.remove(key);
        for (const QString &name : tool.manifest.environment.keys(u"${user_config.%1}"_s.arg(key)))
            withoutSecrets.environment.remove(name);
    }
    for (const auto &[key, value] : secrets.asKeyValueRange()) {
        if (!tool.manifest.findSetting(key))
            run.setVariable(key, value);
    }
    TRY_ASSIGN(const Preferences preferences, Preferences::load(m_locations));
    QStringList command =
        placeholders.expand(commandOf(tool, runtimeFor(tool, m_locations), !arguments.isEmpty()));
    skipRedirector(command, run.environment, tool.runtime);
    TRY_ASSIGN(PlannedRun planned, run.finish(command, preferences.defaultLimits(), withoutSecrets));
    planned.mounts = tool.options.container.mounts;
    if (!tool.manifest.workingFolder.isEmpty())
        planned.plan.workingFolder =
            QDir::cleanPath(package + u'/' + tool.manifest.workingFolder).toStdString();
    planned.plan.container = tool.name.toStdString();
    planned.plan.recordFiles |= tool.recordFiles;
    planned.secrets = realValues;
    TRY_ASSIGN(planned.redactor, Redactor::of(tool, realValues, m_locations));
    return planned;
}

Result<PlannedRun> Planner::planCommand(const Runtime &runtime, const Policy &policy, const Limits &limits,
                                        const QString &workspace, const Caller &caller,
                                        QStringView shownAt) const
{
    TRY_ASSIGN(Draft run,
               draft(runtime, policy, {workspace, shownAt.toString(), {}, !caller.workingFolder.isEmpty()}));
    TRY(run.intercept({}, m_network, m_locations));
    QStringList command = runtime.command;
    if (!run.subprocess())
        skipRedirector(command, run.environment, runtime);
    return run.finish(command, limits, caller);
}

} // namespace glovebox
