#pragma once

// What the supervisor, the launcher, the privileged helper and its client agree on.

#include "protocol/error.h"
#include "protocol/posix/descriptor.h"

#include <chrono>
#include <optional>
#include <string_view>

namespace glovebox {

/// The helper's name on the system bus. Its polkit actions are this, a dot, and launch, prepare or undo.
constexpr const char *helperId = "org.glovebox.helper";

/// How long the client waits for the helper, and so for a password.
constexpr std::chrono::seconds helperTimeout{120};

/// The exit status of glovebox-helper-client.
enum class HelperAnswer : std::uint8_t {
    Done,
    Failed, ///< The helper tried, or refused the request. The client printed why.
    Denied,
    NeedsPassword,
    NotAuthenticated, ///< The prompt was cancelled, or failed, or there was nothing to show it.
    Unreachable,      ///< The client printed why.
    TimedOut,
};

/// The helper starts a launcher with this, the run's id and the number of the host's user namespace. On
/// descriptor 3 the launcher then writes one byte: zero once it has reached its supervisor, or else errno.
constexpr const char *connectOption = "--connect";

bool isRunId(std::string_view text);

/// Whom the kernel is to charge for the caller's namespaces: an id that neither distributions nor systemd
/// give out. `userMap` is the text of the helper's uid_map.
uid_t namespaceOwnerFor(uid_t caller, const std::string &userMap);
/// Whether `ranges`, the text of /etc/subuid, lets some user act as `id`.
bool isSubordinateId(uid_t id, const std::string &ranges);

/// The two ends of a run's rendezvous. Its address is abstract, so no path is involved and no sandbox can
/// reach it. Anybody on the host can, so each end checks that the other is of its own user.
Result<Descriptor> listenForLauncher(std::string_view runId);
/// Invalid on failure, with errno set.
Descriptor connectToSupervisor(std::string_view runId);

/// The process at the other end of a local socket, if it belongs to this user and is in sight.
std::optional<pid_t> peerOfThisUser(int socket);

/// The name of the cgroup that the launcher with that process id makes, and, with ".scope", of its scope.
std::string cgroupNameOf(std::int64_t launcher);

} // namespace glovebox
