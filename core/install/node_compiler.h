#pragma once

#include "base/progress.h"
#include "store/store.h"

namespace glovebox {

/// Makes the tool's CompileCache, unless it is there or would gain nothing. Its code must be in the store. A
/// failure only costs its starts their speed.
void compileForNode(const Store &store, const Tool &tool, const Progress &progress = {});
/// Makes those that are missing, as after an update of Node or a change of a memory limit, and removes those
/// that they replace.
void renewCompileCaches(const Store &store);

} // namespace glovebox
