#include "base/paths.h"

#include <QDir>
#include <QRegularExpression>

namespace glovebox {

bool isAbsolute(QStringView path, System system)
{
    if (system != System::Windows)
        return path.startsWith(u'/');
    const auto hasSeparatorAt = [&](qsizetype index) {
        return index < path.size() && (path[index] == u'/' || path[index] == u'\\');
    };
    return (hasSeparatorAt(2) && path[1] == u':' && path[0].isLetter())
           || (hasSeparatorAt(0) && hasSeparatorAt(1));
}

bool isPlainName(const QString &name, System system)
{
    if (system != System::Windows)
        return true;
    static const QRegularExpression special(
        uR"([\x00-\x1f<>:"\\|?*]|[. ]\z|\A(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|\z))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return !name.contains(special);
}

bool isWithin(QStringView path, QStringView folder)
{
    if (folder == u"/")
        return path.startsWith(u'/') || isAbsolute(path);
    return !folder.isEmpty() && path.startsWith(folder)
           && (path.size() == folder.size() || folder.endsWith(u'/') || path[folder.size()] == u'/');
}

bool isWithinAny(QStringView path, const QStringList &folders)
{
    return std::ranges::any_of(folders, [&](const QString &folder) { return isWithin(path, folder); });
}

QString parentOf(const QString &path)
{
    // So that on Windows too, a walk upwards ends at what holds everything.
    if (path.size() == 2 && path.endsWith(u':'))
        return u"/"_s;
    return path.left(std::max<qsizetype>(path.lastIndexOf(u'/'), 1));
}

QString nameOf(const QString &path)
{
    return path.mid(path.lastIndexOf(u'/') + 1);
}

QString resolvedPath(const QString &path)
{
    return traceRoute(path).end;
}

QString expandedPath(const QString &text, const QString &home)
{
    return text == u'~' || text.startsWith(u"~/") ? home + text.sliced(1) : text;
}

QString absolutePath(const QString &typed, const QString &home)
{
    const QString path =
        QDir::current().absoluteFilePath(expandedPath(QDir::fromNativeSeparators(typed), home));
    // After a link, ".." is the parent of where the link leads, which only the file system knows.
    return path.split(u'/').contains(u"..") ? QDir::cleanPath(resolvedPath(path)) : QDir::cleanPath(path);
}

QString abbreviatedPath(const QString &path, const QString &home)
{
    return home.size() > 1 && isWithin(path, home) ? u'~' + path.mid(home.size()) : path;
}

} // namespace glovebox
