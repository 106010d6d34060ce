#pragma once

#include "base/folder_lock.h"
#include "store/tree_listing.h"

namespace glovebox {

/// One version's files, in a folder that is named by their digest. Beside it lie its listing, and the stamp
/// that its metadata had when its content was last found right.
class StoredCode {
public:
    explicit StoredCode(QString folder)
        : m_folder(std::move(folder))
    {
    }

    /// While anybody has this, the files are not cleared away.
    [[nodiscard]] Result<FolderLock> hold() const;
    /// Fails if the files are not those that were installed. It reads them only if their metadata has
    /// changed, as it does when a backup is restored.
    [[nodiscard]] Result<> check() const { return check(stampOfTree(m_folder)); }
    /// With a stamp that was taken ahead.
    [[nodiscard]] Result<> check(const std::optional<quint64> &stamp) const;
    /// The same, and always reads them.
    [[nodiscard]] Result<> verify() const;

    /// Takes the folder `staged`, of which `listing` was made. What was here before is moved into `bin`.
    [[nodiscard]] Result<> replaceWith(const QString &staged, const TreeListing &listing,
                                       const QString &bin) const;
    /// Moves it into the folder `bin`, unless somebody holds it.
    void discard(const QString &bin) const;

    /// Replaces each file of `staged` that this version has too with a hard link to it.
    void shareWith(const QString &staged, const TreeListing &listing) const;

    /// For what runtimes have compiled of it. It goes when the files do.
    [[nodiscard]] QString compiledFolder() const { return m_folder + u".compiled"_s; }

private:
    [[nodiscard]] QString stampFile() const { return m_folder + u".stamp"_s; }
    [[nodiscard]] QString listingFile() const { return m_folder + u".list"_s; }
    [[nodiscard]] Result<> seal(const std::optional<quint64> &stamp, const TreeListing &listing) const;
    [[nodiscard]] QString describeChange(const TreeListing &found) const;

    QString m_folder;
};

} // namespace glovebox
