#pragma once

#include "protocol/error.h"
#include "protocol/limits.h"

namespace glovebox::launcher {

/// The kernel counts init among the sandbox's processes, but it is not the tool's.
constexpr std::int64_t processesOfOurOwn = 1;

/// Sets soft and hard limits alike, so the tool cannot raise them. A lower limit that was inherited stays.
Result<> applyRlimits(const Limits &limits);

} // namespace glovebox::launcher
