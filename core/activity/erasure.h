#pragma once

#include "base/error.h"
#include "base/locations.h"

#include <optional>

/// Removing records so that the rest still verifies. A run's log goes whole, and never while the run lasts.
namespace glovebox {

/// The records that meet both conditions.
struct ErasureScope {
    std::optional<QString> tool;
    std::optional<qint64> before; ///< Milliseconds since 1970.
};

struct Erased {
    qint64 runs = 0;
    qint64 changes = 0; ///< Entries of the ledger, other than seals.
    qint64 runsInProgress = 0;

    [[nodiscard]] QString describe() const;
};

Result<Erased> eraseRecords(const Locations &locations, const ErasureScope &scope);

/// Erases what is older or more than the settings keep, except the records of a tool in quarantine.
Result<Erased> applyRetention(const Locations &locations);
/// Where Activity keeps its index, which an erasure deletes.
QString eventIndexFile(const Locations &locations);

} // namespace glovebox
