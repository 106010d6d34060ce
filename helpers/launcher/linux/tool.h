#pragma once

#include "init.h"
#include "mounts.h"
#include "sentry.h"

namespace glovebox::launcher {

struct RunningTool {
    pid_t id = 0;
    Report report;
    Sentry sentry;
};

/// Forks a process that confines itself and executes the plan's command. Returns once it has, or has failed.
Result<RunningTool> startTool(const Launch &launch, const Root &root);

} // namespace glovebox::launcher
