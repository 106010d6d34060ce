#pragma once

#include "network/interceptor.h"
#include "secrets/tool_secrets.h"

namespace glovebox {

/// Puts a stand-in into `values` for each of the tool's bound secrets, and returns those secrets.
Result<QList<BoundSecret>> swapForStandIns(const Tool &tool, SecretValues &values);

} // namespace glovebox
