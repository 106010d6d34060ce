#pragma once

#include "doctor/machine.h"
#include "protocol/report.h"

namespace glovebox {

/// Whether the privileged helper is installed, what polkit says of it, and when the settings use it.
Fact helperFact(const Locations &locations);

/// Where a run's cgroup came from, or why it had none.
Fact cgroupFact(const CgroupState &cgroup);

} // namespace glovebox
