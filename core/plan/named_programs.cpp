#include "plan/named_programs.h"

#include "base/paths.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace glovebox {
namespace {

QString pathOfProgram(const QString &name, const QStringList &folders)
{
    return name.startsWith(u'/') ? name : QStandardPaths::findExecutable(name, folders);
}

} // namespace

QStringList executablePlaces(const Policy &policy, const Runtime &runtime, const View &view,
                             QStringList &warnings)
{
    // Or the tool could turn a program's name into a link to any other, for its next run.
    const auto isWritable = [&](const QString &path) {
        return std::ranges::any_of(policy.grantsOf(Grant::Kind::Write),
                                   [&](const Grant &grant) { return isWithin(path, grant.resolved); });
    };
    QStringList places;
    const auto allow = [&](const QString &path) {
        const Route route = path.isEmpty() ? Route() : traceRoute(path);
        const bool isFit = view.shows(route.destination) && !isWritable(route.destination)
                           && std::ranges::none_of(route.links, isWritable, &Route::Link::path);
        if (isFit)
            places.append(route.destination);
        return isFit;
    };
    std::ranges::for_each(programLoaders() << runtime.path, allow);
    for (const QString &place : surroundingsOf(runtime.path, {})) {
        if (nameOf(place).startsWith(u"ld") && QFileInfo(place).isExecutable())
            allow(place);
    }

    const QStringList folders = (runtime.path.isEmpty() ? QStringList() : QStringList{parentOf(runtime.path)})
                                + systemProgramFolders();
    for (const Grant &grant : policy.grantsOf(Grant::Kind::Program)) {
        // A profile may list the places that several distributions have for one thing.
        const bool isAbsent = grant.value.startsWith(u'/') && presenceOf(grant.value) == Presence::Absent;
        if (grant.value != Grant::ownProgram && !isAbsent && !allow(pathOfProgram(grant.value, folders)))
            warnings << Tr::tr("%1 is not a program that the tool can read and not change, so this run "
                               "cannot start it.")
                            .arg(grant.value);
    }
    return places;
}

std::optional<Grant> grantToStart(const QString &path, const LaunchPlan &plan)
{
    if (!isWithinAny(path, {u"/usr"_s, u"/bin"_s, u"/sbin"_s, u"/opt"_s}))
        return std::nullopt;
    const QString program = resolvedPath(path);
    const auto holdsIt = [&](const std::string &place) { return isWithin(program, toQString(place)); };
    if (!QFileInfo(program).isFile() || std::ranges::any_of(plan.programs, holdsIt))
        return std::nullopt;
    const QString byName = pathOfProgram(nameOf(path), systemProgramFolders());
    return Grant{Grant::Kind::Program,
                 !byName.isEmpty() && resolvedPath(byName) == program ? nameOf(path) : path};
}

} // namespace glovebox
