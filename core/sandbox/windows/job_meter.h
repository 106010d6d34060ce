#pragma once

#include "base/process.h"
#include "sandbox/tree_meter.h"

namespace glovebox {

/// From the accounting of the Job that came with the launcher's report. It counts processes without their
/// threads, as the Job's limit does.
TreeMeter meterOfJob(const ProcessId &launcher, qint64 job);

} // namespace glovebox
