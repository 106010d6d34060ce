#pragma once

#include "protocol/journal.h"

namespace glovebox::journal {

/// Follows no link. What cannot be examined is of the type Other.
State stateAt(int folder, const std::string &name);

} // namespace glovebox::journal
