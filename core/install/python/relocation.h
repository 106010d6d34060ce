#pragma once

#include "base/error.h"
#include "model/virtual_environment.h"

namespace glovebox {

/// Takes the environment's own path out of its files. Without mounts it is built in one place and runs in
/// another, and the same packages must give the same digest.
Result<> makeRelocatable(const VirtualEnvironment &environment);

} // namespace glovebox
