#pragma once

#include "base/literals.h"
#include "base/system.h"

#include <QList>
#include <QString>

namespace glovebox {

/// On Windows, only with its drive or server.
bool isAbsolute(QStringView path, System system = thisSystem());

/// Whether a file can have this very name. Windows takes some for a device, a stream, a path or another name.
bool isPlainName(const QString &name, System system = thisSystem());

// These take absolute paths with no "." or ".." and no slash at the end.

/// True also if the two are the same.
bool isWithin(QStringView path, QStringView folder);
bool isWithinAny(QStringView path, const QStringList &folders);
QString parentOf(const QString &path);
QString nameOf(const QString &path);

/// The path with every link resolved, and its capitals as the volume has them. Where it does not exist, the
/// same for the part that does.
QString resolvedPath(const QString &path);

/// With `home` for a leading "~", and otherwise as it is.
QString expandedPath(const QString &text, const QString &home);

/// The path as a shell would take it: "~" is `home`, and a relative path starts in the working folder.
QString absolutePath(const QString &typed, const QString &home);

/// For people: "~/Notes".
QString abbreviatedPath(const QString &path, const QString &home);

/// Where a path leads, and the links that it passes on the way.
struct Route {
    struct Link {
        QString path; ///< Without links, apart from its last part.
        QString target;
    };
    QList<Link> links;   ///< Windows follows them itself, and does not tell.
    QString end;         ///< Where it leads, as far as can be told.
    QString destination; ///< The same, and empty if there is nothing there.
};
Route traceRoute(const QString &path);

enum class Presence : std::uint8_t {
    Absent,
    Folder,
    File, ///< Of any other type.
    Link,
    Unknown, ///< A folder on the way cannot be searched. A tool that may write there can arrange that.
};
/// From one look, which follows no link at the end.
Presence presenceOf(const QString &path);

/// The text of a symbolic link, as it is stored; empty for anything else.
QString linkTarget(const QString &path);

} // namespace glovebox
