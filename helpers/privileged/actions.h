#pragma once

// All that Glovebox does as root. polkit has allowed an action before any of this is reached.

#include "protocol/error.h"

#include <sys/types.h>

namespace glovebox::privileged {

constexpr const char *systemBus = "/run/dbus/system_bus_socket";

struct LaunchRequest {
    uid_t caller = 0; ///< As the bus reports it.
    std::string runId;
    std::int64_t cpuWeight = 0;
};

/// Starts `launcher` as the caller, in a new user namespace and scope. Returns once it has reached the
/// caller's supervisor; from then on it does not depend on this process.
Result<> startLauncher(const std::string &launcher, const LaunchRequest &request);

/// Writes and loads the files of protocol/linux/preparation.h that are missing.
Result<> prepareMachine(const std::string &launcher);
/// Unloads and removes those that are as prepareMachine() wrote them.
Result<> undoPreparation(const std::string &launcher);

} // namespace glovebox::privileged
