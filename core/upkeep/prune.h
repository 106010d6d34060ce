#pragma once

#include "activity/erasure.h"
#include "store/store.h"

namespace glovebox {

/// The housekeeping that the end of a run starts, at most once an hour. It erases the records and the trash
/// that have had their time, encrypts backups and entries' records that are in clear, and makes the spare
/// copies that are missing. A step that fails does not hold up the others.
Result<Erased> prune(const Store &store);

} // namespace glovebox
