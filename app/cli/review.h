#pragma once

#include "store/store.h"

namespace glovebox::cli {

/// Shows what the tool asks for and, on a yes, grants that and approves the tool. Without `assumeYes` the
/// terminal is asked; with no terminal the answer is no. Returns the tool as it then is.
Result<Tool> reviewAndApprove(const Store &store, const Tool &tool, bool assumeYes);

/// The same as a yes, without a word.
Result<Tool> approveQuietly(const Store &store, const Tool &tool);

} // namespace glovebox::cli
