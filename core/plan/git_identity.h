#pragma once

#include "plan/planner.h"

namespace glovebox {

/// A configuration for git that holds the user's name and address, and nothing else of their settings, which
/// may have tokens and commands in them. With `maySign`, it also says how they sign through an SSH agent.
QString gitIdentity(const Caller &caller, bool maySign);

} // namespace glovebox
