#pragma once

#include "protocol/limits.h"

namespace glovebox {

struct Tool;

/// Whether a sandbox that was built for `before` has something that `after` takes away. Only that is a reason
/// to cut a call short; any other change can wait for it. Their projects are not looked at.
bool narrows(const Tool &before, const Tool &after, const Limits &defaults);

} // namespace glovebox
