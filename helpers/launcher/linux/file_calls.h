#pragma once

#include "paused_call.h"
#include "protocol/messages.h"

#include <optional>

namespace glovebox::launcher {

/// The system calls that are watched while file activity is recorded.
std::vector<const char *> fileCallNames();

/// What the call is about to do, and whether the sandbox will let it. Empty for any other call, and for a
/// mere look at a file that is there.
std::optional<AccessAttempt> describeFileCall(const PausedCall &call);

} // namespace glovebox::launcher
