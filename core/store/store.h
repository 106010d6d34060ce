#pragma once

#include "base/claimed_folder.h"
#include "model/protected_paths.h"
#include "model/tool.h"
#include "store/trash.h"

#include <functional>

namespace glovebox {

struct TreeListing;

/// The installed tools. Several processes may use it at once: a change happens whole, under a lock, or not at
/// all.
class Store {
public:
    enum class Data : std::uint8_t { Keep, Trash };

    explicit Store(Locations locations)
        : m_locations(std::move(locations))
    {
    }
    [[nodiscard]] const Locations &locations() const { return m_locations; }

    [[nodiscard]] QStringList names() const;
    [[nodiscard]] Result<Tool> load(const QString &name) const;
    /// Differs after each change to the tool or the administrator's policy, and is cheap to ask for.
    [[nodiscard]] QByteArray revisionOf(const QString &name) const;
    /// Fails if the name is invalid or taken.
    [[nodiscard]] Result<> checkFree(const QString &name) const;

    /// Moves the folder `staged` to the place that its digest gives it, unless the same files are there. They
    /// stay for as long as the result is held or a tool names them.
    [[nodiscard]] Result<FolderLock> addCode(const QString &staged, const TreeListing &listing) const;
    /// What `furnish` stores about the tool, in the locations that it is given, appears together with it.
    [[nodiscard]] Result<> add(const Tool &tool,
                               const std::function<Result<>(const Locations &)> &furnish = {}) const;
    /// Makes `tool` startable under the name that it returns, for as long as `folder`, in the staging folder,
    /// lasts. It is not listed, and its home and logs go with the folder.
    [[nodiscard]] Result<QString> addTrial(Tool tool, const ClaimedFolder &folder) const;
    /// Stores what `change` did to the tool, unless it fails. The ledger and the tool's runs are told.
    Result<Tool> modify(const QString &name, const std::function<Result<>(Tool &)> &change) const;
    /// Moves it to the trash. `data` is its private home. Its logs stay.
    [[nodiscard]] Result<TrashItem> remove(const QString &name, Data data, bool wasDisabled) const;
    /// Moves there the private home that a removed tool has left under this name, if there is one.
    [[nodiscard]] Result<> trashKeptHome(const QString &name) const;
    /// Undoes either.
    [[nodiscard]] Result<> bringBack(const TrashItem &item) const;

    /// Clears away what a killed install or removal left, and the code that no tool and no run uses.
    void sweep() const;

    [[nodiscard]] Result<ProtectedPaths> protectedPaths() const;
    /// Those of the preferences that this system has and the administrator allows.
    [[nodiscard]] Result<Policy> acceptedGaps() const;

private:
    [[nodiscard]] QString folderOf(const QString &name) const;
    [[nodiscard]] Result<> checkInstalled(const QString &name) const;
    [[nodiscard]] Result<FolderLock> lock() const;
    [[nodiscard]] Result<> write(const Tool &tool, const QString &folder) const;
    [[nodiscard]] Result<QStringList> programFolders() const;
    void discardUnusedCode(const QString &bin) const;

    Locations m_locations;
};

} // namespace glovebox
