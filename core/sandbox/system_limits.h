#pragma once

#include "base/error.h"
#include "protocol/report.h"

namespace glovebox {

/// What would have the system hold the memory or CPU of a run with this report. Empty if nothing would.
QString remedyForWatching(const Report &report);
QString remedyForWatchingProcesses();

/// In how many periods the kernel has held back the cgroup at `folder`.
qint64 throttledPeriods(const std::string &folder);

} // namespace glovebox
