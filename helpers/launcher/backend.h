#pragma once

#include <span>

namespace glovebox::launcher {

/// Exchanges the messages of protocol/messages.h with a supervisor, and returns the launcher's exit status
/// once no process of the sandbox is left. Each operating system has its own definition.
int serveSupervisor(std::span<char *const> arguments);

} // namespace glovebox::launcher
