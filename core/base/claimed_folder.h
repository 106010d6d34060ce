#pragma once

#include "base/folder_lock.h"

namespace glovebox {

/// A folder that belongs to a living process. It is removed when its owner is done with it or, if the owner
/// was killed, by the next sweep of its parent.
class ClaimedFolder {
public:
    /// Creates a folder with a new, short name in `parent`.
    static Result<ClaimedFolder> create(const QString &parent);
    /// Removes the folders in `parent` whose owners have died.
    static void sweep(const QString &parent);

    ClaimedFolder(ClaimedFolder &&other) noexcept;
    ClaimedFolder(const ClaimedFolder &) = delete;
    ClaimedFolder &operator=(ClaimedFolder &&) = delete;
    ClaimedFolder &operator=(const ClaimedFolder &) = delete;
    ~ClaimedFolder();

    [[nodiscard]] const QString &path() const { return m_path; }

private:
    ClaimedFolder(QString path, FolderLock lock);

    QString m_path;
    FolderLock m_lock;
};

} // namespace glovebox
