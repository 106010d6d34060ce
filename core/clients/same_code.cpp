#include "clients/same_code.h"

#include "base/claimed_folder.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "clients/installed_copy.h"
#include "install/git_source.h"
#include "install/npm_choice.h"
#include "install/python/python_choice.h"
#include "install/source.h"

#include "clients/container_entry.h"
#include "install/image/image_source.h"
#include <QDir>
#include <QStandardPaths>

namespace glovebox {
namespace {

/// The manager runs unconfined before the user has agreed to anything, so a project may not supply it.
Result<> locateManager(PackageManager &manager, const Server &server, const QString &home)
{
    const Entry &entry = server.entry;
    // The file itself may say which project an entry is for, so where it lies counts too.
    QStringList projects{entry.project,
                         server.file.client.isEmpty() ? parentOf(server.file.path) : server.file.project};
    projects.removeAll(QString());
    std::ranges::transform(projects, projects.begin(), resolvedPath);
    projects.removeIf([&](const QString &project) { return isWithin(home, project); });
    const auto isProjects = [&](const QString &path) { return isWithinAny(resolvedPath(path), projects); };
    QStringList folders;
    for (const QString &each : entry.searchPath())
        folders.append(entry.pathOf(each, home));
    folders.removeAll(QString());
    const bool isPath = QDir::fromNativeSeparators(entry.command).contains(u'/');
    const QString launcher = isPath              ? entry.pathOf(entry.command, home)
                             : folders.isEmpty() ? QString()
                                                 : QStandardPaths::findExecutable(entry.command, folders);
    if (isPath && !QFileInfo(launcher).isFile()) {
        return fail(ErrorCode::NotFound,
                    Tr::tr("Its program, %1, was not found.").arg(visibleLine(entry.command)),
                    Tr::tr("Correct the entry."));
    }
    if (!launcher.isEmpty() && (isProjects(launcher) || isProjects(parentOf(launcher)))) {
        return fail(
            ErrorCode::Refused,
            Tr::tr("Its launcher, %1, is the project's own, and would have to run outside the sandbox.")
                .arg(visibleLine(launcher)),
            Tr::tr("Name one that is installed on this computer."));
    }
    folders.removeIf(isProjects);
    manager.searchPath = folders;
    if (launcher.isEmpty())
        return {};
    // uvx starts the uv that lies beside its own file.
    manager.folder = parentOf(nameOf(resolvedPath(launcher)) == u"uvx" ? resolvedPath(launcher) : launcher);
    // npm and its global packages go with the Node beside it.
    if (!manager.isForPython())
        manager.searchPath.append(manager.folder);
    return {};
}

/// Later versions of pipx hand over to uvx, if there is one.
void followPipx(PackageManager &manager, const Locations &locations)
{
    const ManagerQuery query(locations, manager);
    const auto valueOf = [&](const QString &name) {
        return query.ask(u"pipx"_s, {u"environment"_s, u"--value"_s, name}).value_or(QString());
    };
    if (valueOf(u"PIPX_RESOLVED_BACKEND"_s) != u"uv")
        return;
    manager.name = u"uv"_s;
    if (const QString uv = valueOf(u"PIPX_UV_BINARY"_s); isAbsolute(uv))
        manager.folder = parentOf(uv);
}

CopyOrNone findCopy(const ManagerQuery &query, const Recipe &recipe, const Entry &entry, const QString &work)
{
    const QString &manager = recipe.manager.name;
    if (recipe.skipsInstalled)
        return std::nullopt;
    if (manager == u"uv")
        return findUvTool(query, recipe, work);
    // With several packages, npx fetches those that are missing.
    if ((manager != u"npm" && manager != u"bun") || !recipe.with.isEmpty())
        return std::nullopt;
    // Where the entry does not say, clients start a server in the home folder or above it.
    const QString &home = query.locations().home;
    const QString start = entry.pathOf(u"."_s, home);
    return findNodeCopy(query, recipe, start.isEmpty() ? home : start, work);
}

Result<> settleOnRegistry(Recipe &recipe, const ManagerQuery &query, const QString &work)
{
    const QString specifier = recipe.source.section(u':', 1);
    PackageChoice choice;
    if (!recipe.manager.isForPython()) {
        TRY_ASSIGN(const NpmChoice chosen, NpmChoice::ask(query, recipe.package, specifier, work));
        choice = {chosen.version, chosen.registry};
    } else {
        TRY_ASSIGN(const Requirement wanted, Requirement::parse(specifier));
        TRY_ASSIGN(const PythonChoice chosen,
                   PythonChoice::ask(query, wanted, work, {.python = recipe.python, .with = recipe.with}));
        choice = {chosen.version, chosen.registry};
    }
    recipe.version = choice.version;
    noteRegistry(recipe.manager, choice.registry);
    return {};
}

} // namespace

Result<> settleOnSameCode(Recipe &recipe, const Server &server, const Locations &locations)
{
    if (const Result<ContainerEntry> container = ContainerEntry::of(server.entry, locations)) {
        TRY_ASSIGN(const bool isLocal, engineHasImage(container->engine, container->image, locations));
        if (isLocal)
            recipe.source = u"oci-%1:%2"_s.arg(container->engine, container->image);
    }
    if (recipe.manager.name.isEmpty())
        return {};
    // No manager is handed a word that it could take for an address or a path.
    TRY(Source::parse(recipe.source, {}, locations.home));
    TRY(locateManager(recipe.manager, server, locations.home));
    if (recipe.manager.name == u"pipx")
        followPipx(recipe.manager, locations);

    if (GitAddress::isMeantBy(recipe.source)) {
        TRY_ASSIGN(const GitAddress address, GitAddress::parse(recipe.source));
        TRY_ASSIGN(recipe.version, currentCommit(address, locations, {}, {}));
        return {};
    }

    const ManagerQuery query(locations, recipe.manager);
    TRY_ASSIGN(const ClaimedFolder work, ClaimedFolder::create(locations.staging()));
    TRY_ASSIGN(const std::optional<InstalledCopy> copy, findCopy(query, recipe, server.entry, work.path()));
    if (!copy)
        return settleOnRegistry(recipe, query, work.path());
    recipe.source = copy->folder;
    recipe.program.clear();
    recipe.python.clear();
    recipe.with.clear();
    recipe.command = copy->command;
    recipe.version = copy->version;
    return {};
}

QStringList describeCode(const Recipe &recipe)
{
    const QString version = visibleLine(recipe.version, 80);
    if (recipe.isLinked() && !recipe.manager.name.isEmpty()) {
        return {Tr::tr("That is the installed copy of %1, version %2. Nothing is fetched.")
                    .arg(recipe.package, version.isEmpty() ? u"?"_s : version)};
    }
    if (version.isEmpty())
        return {};
    QStringList sentences{
        GitAddress::isMeantBy(recipe.source)
            ? Tr::tr("Commit %1 is installed, which is what %2 would run.").arg(version, recipe.manager.name)
            : Tr::tr("Version %1 is installed from %2, which is what %3 would run.")
                  .arg(version, visibleLine(recipe.manager.registry), recipe.manager.name)};
    if (!recipe.python.isEmpty())
        sentences.append(Tr::tr("It runs on Python %1.").arg(recipe.python));
    if (!recipe.with.isEmpty())
        sentences.append(
            Tr::tr("These are installed with it: %1.").arg(visibleLine(recipe.with.join(u", "))));
    return sentences;
}

} // namespace glovebox
