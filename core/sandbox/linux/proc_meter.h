#pragma once

#include "base/process.h"
#include "protocol/descriptor.h"
#include "sandbox/tree_meter.h"

namespace glovebox {

/// Takes the folders that came with the launcher's report.
TreeMeter meterOfFolders(const ProcessId &launcher, bool mayFork, std::vector<Descriptor> folders);

} // namespace glovebox
