#pragma once

#include "protocol/error.h"
#include "protocol/plan.h"

namespace glovebox::launcher {

/// The first ABI that can stop a connection to a host's socket that lies in a visible folder.
constexpr int landlockAbiForSockets = 9;

/// Whether Landlock will keep the tool from opening any file in a grant by itself. It cannot if the tool may
/// execute files in or above one, since that takes the right to read them.
bool landlockGuardsReads(const LaunchPlan &plan);

/// Where the plan brokers files, it leaves changes to the broker, and what reads it can.
/// Repeats the view's rules with every right that this kernel's Landlock knows, and keeps signals and
/// abstract sockets within the sandbox. Returns the kernel's ABI, or zero if it has no Landlock.
Result<int> applyLandlock(const LaunchPlan &plan);

} // namespace glovebox::launcher
