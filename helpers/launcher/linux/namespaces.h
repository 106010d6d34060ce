#pragma once

#include "protocol/error.h"
#include "protocol/posix/descriptor.h"

#include <sys/types.h>

#include <map>

namespace glovebox::launcher {

/// The kernel's number for each of a process's namespaces, by its name in /proc/self/ns.
using NamespaceIds = std::map<std::string, ino_t>;

/// What the keeper notes before it forks, because it cannot be seen from inside.
struct Outside {
    uid_t user = 0;
    gid_t group = 0;
    NamespaceIds namespaces;
    Descriptor keeper; ///< A process descriptor.
};

struct NamespacedChild {
    pid_t id = 0; ///< Zero in the child.
    Descriptor handle;
};

Result<NamespaceIds> ownNamespaces();
Result<Outside> lookAround();

/// Like fork(), but the child is process 1 in new user, mount, PID, network, IPC, UTS and cgroup namespaces.
Result<NamespacedChild> forkIntoNamespaces();

/// Maps the caller to itself, and nobody else to anything.
Result<> mapIdentity(const Outside &outside);
Result<> dieWithKeeper(const Outside &outside);
/// This process's id as the keeper and the supervisor see it. Needs the host's /proc.
Result<pid_t> idOutside();
Result<> hideHostName();
Result<> raiseLoopback();

} // namespace glovebox::launcher
