#pragma once

#include "base/process.h"
#include "sandbox/tree_meter.h"

namespace glovebox {

/// Through libproc, of all that descend from the launcher. A process that has been seen stays in the count
/// when it loses its parent.
TreeMeter meterOfFamily(const ProcessId &launcher);

} // namespace glovebox
