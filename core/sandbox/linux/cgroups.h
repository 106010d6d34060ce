#pragma once

#include "base/error.h"
#include "base/locations.h"
#include "base/process.h"

namespace glovebox {

/// A delegated cgroup, in which a launcher may make the one for its sandbox.
struct CgroupPlace {
    QString folder;
    const char *source = ""; ///< See CgroupState.
};

/// Whether the system's own systemd has cgroups of version 2 to give.
bool systemdManagesCgroups();

/// Has the user's systemd move `launcher`, a child of this process, into a scope of its own.
Result<CgroupPlace> enterUserScope(const Locations &locations, const ProcessId &launcher, qint64 cpuWeight);

/// The scope that was made for `launcher`, if one was.
Result<CgroupPlace> scopeOf(const ProcessId &launcher, const char *source);

/// Removes what killed launchers left in a delegated subtree. In a scope, systemd does that.
void sweepCgroups(const QString &subtree);

} // namespace glovebox
