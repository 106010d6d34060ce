#pragma once

#include "network/interceptor.h"
#include "plan/caller.h"
#include "secrets/tool_secrets.h"

namespace glovebox {

/// Puts a stand-in into `values` for each of the tool's bound secrets, and returns those secrets.
Result<QList<BoundSecret>> swapForStandIns(const Tool &tool, SecretValues &values);
/// The client may have a value too, and pass it on in an argument or a granted variable.
Caller withStandIns(Caller caller, const QList<BoundSecret> &secrets);

} // namespace glovebox
