#pragma once

#include "base/json_fwd.h"
#include "store/store.h"

namespace glovebox {

enum class RecordedArguments : std::uint8_t { LeaveEncrypted, Decrypt };

/// All that an investigation of one run needs. `run` may be the beginning of an id.
Result<Json> runExportOf(const Store &store, const QString &run, RecordedArguments arguments);

} // namespace glovebox
