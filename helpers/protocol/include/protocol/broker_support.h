#pragma once

#include <string>

namespace glovebox {

/// From Linux 5.19: once the broker has taken a paused call, no signal restarts it.
constexpr unsigned long seccompWaitKillably = 1UL << 5;

/// Why a launcher that this process starts could not broker files. Empty if it could.
std::string whyFilesCannotBeBrokered();

} // namespace glovebox
