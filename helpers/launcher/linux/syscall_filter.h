#pragma once

#include "protocol/error.h"
#include "protocol/plan.h"

#include <array>

namespace glovebox::launcher {

/// A filter must be in force before the tool's program starts, yet may have to refuse execve. So it lets pass
/// the one call that carries these random words in its unused arguments. That call wipes the only copy which
/// the tool's process holds.
using ExecKey = std::array<unsigned long, 2>;

/// Refuses the calls that no tool needs and, unless the plan allows subprocesses, those that start a program.
Result<ExecKey> applySeccomp(const LaunchPlan &plan);

/// Returns only on failure.
Failure execute(const LaunchPlan &plan, const ExecKey &key);

} // namespace glovebox::launcher
