#pragma once

#include "base/folder_lock.h"
#include "policy/protected_paths.h"
#include "store/tool.h"

#include <functional>

namespace glovebox {

/// The installed tools. Several processes may use it at once: a change happens whole, under a lock, or not at
/// all.
class Store {
public:
    enum class Data : std::uint8_t { Keep, Delete };

    explicit Store(Locations locations)
        : m_locations(std::move(locations))
    {
    }
    [[nodiscard]] const Locations &locations() const { return m_locations; }

    [[nodiscard]] QStringList names() const;
    [[nodiscard]] Result<Tool> load(const QString &name) const;
    /// Differs after each change to the tool, and is cheap to ask for.
    [[nodiscard]] QByteArray revisionOf(const QString &name) const;
    /// Fails if the name is invalid or taken.
    [[nodiscard]] Result<> checkFree(const QString &name) const;

    /// Moves `staged`, a folder with the tool's code in "code", into place.
    [[nodiscard]] Result<> add(const Tool &tool, const QString &staged) const;
    /// Stores what `change` did to the tool, unless it fails.
    Result<Tool> modify(const QString &name, const std::function<Result<>(Tool &)> &change) const;
    /// `data` is the tool's private home. Its logs stay.
    [[nodiscard]] Result<> remove(const QString &name, Data data) const;

    /// Clears away what a killed install or removal left in the staging folder.
    void sweep() const;

    [[nodiscard]] Result<ProtectedPaths> protectedPaths() const;

private:
    [[nodiscard]] QString folderOf(const QString &name) const;
    [[nodiscard]] Result<> checkInstalled(const QString &name) const;
    [[nodiscard]] Result<FolderLock> lock() const;
    [[nodiscard]] Result<> write(const Tool &tool, const QString &folder) const;
    [[nodiscard]] Result<QStringList> programFolders() const;

    Locations m_locations;
};

} // namespace glovebox
