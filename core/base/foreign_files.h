#pragma once

#include "base/error.h"

#include <QFile>

#include <memory>

namespace glovebox {

// For a folder that a tool can write to, even now. Nothing here follows a link out of it.

/// A regular file, for reading. `relative` has no "..".
Result<std::unique_ptr<QFile>> openBeneath(const QString &folder, const QString &relative);

/// Writes what is left of `source` to a new file with its time, in one step. Only the user can read that.
Result<> saveCopy(QFile &source, const QString &target);

/// Whether there is more at `path` than the empty folders and files and the links that mount points leave in
/// a private home.
bool holdsData(const QString &path);

struct FolderContent {
    QStringList folders; ///< Each before what it holds. All these paths are relative.
    QStringList files;
    QStringList links;
    qint64 bytes = 0;

    /// Fails as soon as there is more than that.
    static Result<FolderContent> of(const QString &folder, qsizetype maxEntries, qint64 maxBytes);
};

} // namespace glovebox
