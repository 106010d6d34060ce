#pragma once

#include "protocol/error.h"

namespace glovebox::launcher {

/// Gives up every capability, and every way of gaining one by executing a program.
Result<> dropPrivileges();

/// Reads back what dropPrivileges() sets.
bool holdsNoPrivileges();

/// Closes this process's memory and descriptors to others of the same user, the tool among them.
Result<> forbidInspection();

} // namespace glovebox::launcher
