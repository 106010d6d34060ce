#include "base/paths.h"

#include <QDir>

#include <filesystem>

namespace glovebox {

bool isWithin(QStringView path, QStringView folder)
{
    return !folder.isEmpty() && path.startsWith(folder)
           && (path.size() == folder.size() || folder.endsWith(u'/') || path[folder.size()] == u'/');
}

bool isWithinAny(QStringView path, const QStringList &folders)
{
    return std::ranges::any_of(folders, [&](const QString &folder) { return isWithin(path, folder); });
}

QString parentOf(const QString &path)
{
    return path.left(std::max<qsizetype>(path.lastIndexOf(u'/'), 1));
}

QString nameOf(const QString &path)
{
    return path.mid(path.lastIndexOf(u'/') + 1);
}

QString resolvedPath(const QString &path)
{
    std::error_code problem;
    const auto resolved = std::filesystem::weakly_canonical(path.toStdString(), problem);
    return problem ? path : QDir::cleanPath(QString::fromStdString(resolved.generic_string()));
}

QString absolutePath(const QString &typed, const QString &home)
{
    const bool fromHome = typed == u'~' || typed.startsWith(u"~/");
    const QString path = fromHome ? home + typed.mid(1) : QDir::current().absoluteFilePath(typed);
    // After a link, ".." is the parent of where the link leads, which only the file system knows.
    return path.split(u'/').contains(u"..") ? QDir::cleanPath(resolvedPath(path)) : QDir::cleanPath(path);
}

QString abbreviatedPath(const QString &path, const QString &home)
{
    return home.size() > 1 && isWithin(path, home) ? u'~' + path.mid(home.size()) : path;
}

QString linkTarget(const QString &path)
{
    std::error_code notALink;
    return QString::fromStdString(
        std::filesystem::read_symlink(path.toStdString(), notALink).generic_string());
}

Route traceRoute(const QString &path)
{
    constexpr qsizetype maxLinks = 40; // As in the kernel.
    Route route;
    QString reached;
    QStringList ahead = path.split(u'/', Qt::SkipEmptyParts);
    while (!ahead.isEmpty()) {
        const QString part = ahead.takeFirst();
        if (part == u'.')
            continue;
        if (part == u"..") {
            reached.truncate(reached.lastIndexOf(u'/'));
            continue;
        }
        const QString next = reached + u'/' + part;
        const QString target = linkTarget(next);
        if (target.isEmpty()) {
            reached = next;
            continue;
        }
        if (route.links.size() == maxLinks)
            return route;
        route.links.append({next, target});
        ahead = target.split(u'/', Qt::SkipEmptyParts) + ahead;
        if (target.startsWith(u'/'))
            reached.clear();
    }
    if (QFileInfo::exists(reached))
        route.destination = reached;
    return route;
}

} // namespace glovebox
