#include "install/python/interpreters.h"

#include "base/paths.h"
#include "formats/version_range.h"

#include <QDir>
#include <QRegularExpression>

namespace glovebox {

// A version manager's shim would need that manager in the sandbox, so it does not count.
QString findUv(const Locations &locations)
{
    const QStringList usualPlaces{locations.home + u"/.local/bin"_s, locations.home + u"/.cargo/bin"_s};
    const QString name = locations.system == System::Windows ? u"uv.exe"_s : u"uv"_s;
    for (const QString &folder : locations.searchPath + usualPlaces) {
        QFile program(resolvedPath(folder + u'/' + name));
        if (QFileInfo(program).isExecutable() && nameOf(program.fileName()) == name
            && program.open(QIODevice::ReadOnly) && program.read(2) != "#!")
            return program.fileName();
    }
    return {};
}

QStringList installedPythons(const Locations &locations)
{
    QStringList folders = locations.searchPath;
    if (const Result<QString> managed = ManagerQuery(locations, {}).ask(u"uv"_s, {u"python"_s, u"dir"_s})) {
        for (const QFileInfo &each : QDir(*managed).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            folders << each.absoluteFilePath() + u"/bin"_s << each.absoluteFilePath();
    }
    // Where Python's installer for Windows puts each version. It leaves PATH alone unless it is told.
    for (const QFileInfo &each : QDir(locations.home + u"/AppData/Local/Programs/Python"_s)
                                     .entryInfoList({u"Python3*"_s}, QDir::Dirs))
        folders.append(each.absoluteFilePath());
    static const QRegularExpression name(uR"(\Apython(?:(3(\.\d+)?)|\.exe)\z)"_s);
    QStringList pythons;
    for (const QString &folder : std::as_const(folders)) {
        for (const QFileInfo &each : QDir(folder).entryInfoList(
                 {locations.system == System::Windows ? u"python.exe"_s : u"python3*"_s},
                 QDir::Files | QDir::Executable)) {
            // A version manager's shim is a script.
            QFile program(resolvedPath(each.absoluteFilePath()));
            if (nameOf(program.fileName()).contains(name) && program.open(QIODevice::ReadOnly)
                && program.read(2) != "#!")
                pythons.append(program.fileName());
        }
    }
    pythons.removeDuplicates();
    const auto version = [](const QString &path) {
        return QVersionNumber::fromString(name.match(nameOf(path)).captured(1));
    };
    std::ranges::stable_sort(pythons, std::greater(), version);
    return pythons;
}

Result<QString> choosePython(const ManagerQuery &query, const QString &versions)
{
    if (const QString uv = findUv(query.locations()); !uv.isEmpty()) {
        QStringList arguments{u"python"_s, u"find"_s, u"--system"_s, u"--no-project"_s};
        if (!versions.isEmpty())
            arguments.append(versions);
        if (const Result<QString> found = query.ask(uv, arguments); found && isAbsolute(*found))
            return found;
    }
    if (versions.isEmpty())
        return u"python3"_s;
    // A build without the global lock is one that only uv can tell from the others.
    if (versions.endsWith(u't'))
        return noSuchPython(versions);
    for (const QString &python : QStringList{u"python3"_s} + installedPythons(query.locations())) {
        if (const QVersionNumber version = query.versionOf(python);
            !version.isNull() && isInRange(version, versions))
            return python;
    }
    return noSuchPython(versions);
}

Failure noSuchPython(const QString &versions)
{
    return fail(ErrorCode::NotFound, Tr::tr("It needs Python %1, which is not installed.").arg(versions),
                Tr::tr("Install that Python, as “uv python install” does, and try again."));
}

} // namespace glovebox
