#pragma once

#include "protocol/error.h"
#include "protocol/limits.h"

namespace glovebox::launcher {

/// The kernel counts init among the sandbox's processes, but it is not the tool's.
constexpr std::int64_t processesOfOurOwn = 1;

/// RLIMIT_NPROC counts within a user namespace, and the helper's holds the keeper too.
constexpr std::int64_t ownProcessesInUserNamespace(bool byHelper)
{
    return processesOfOurOwn + (byHelper ? 1 : 0);
}

/// Sets soft and hard limits alike, so the tool cannot raise them. A lower limit that was inherited stays.
Result<> applyRlimits(const Limits &limits, bool byHelper);

} // namespace glovebox::launcher
