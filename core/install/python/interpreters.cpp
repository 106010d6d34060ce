#include "install/python/interpreters.h"

#include "base/paths.h"
#include "install/manager_query.h"

#include <QDir>
#include <QRegularExpression>
#include <QVersionNumber>

namespace glovebox {

QStringList installedPythons(const Locations &locations)
{
    QStringList folders = locations.searchPath;
    if (const Result<QString> managed = ManagerQuery(locations, {}).ask(u"uv"_s, {u"python"_s, u"dir"_s})) {
        for (const QFileInfo &each : QDir(*managed).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            folders.append(each.absoluteFilePath() + u"/bin"_s);
    }
    static const QRegularExpression name(uR"(\Apython(3(\.\d+)?)\z)"_s);
    QStringList pythons;
    for (const QString &folder : std::as_const(folders)) {
        for (const QFileInfo &each :
             QDir(folder).entryInfoList({u"python3*"_s}, QDir::Files | QDir::Executable)) {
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

} // namespace glovebox
