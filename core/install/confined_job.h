#pragma once

#include "install/progress.h"
#include "run/outcome.h"
#include "run/planner.h"

namespace glovebox {

struct JobResult {
    Outcome outcome;
    QList<Grant> refused;
};

/// Runs a step of an install in a sandbox, and returns when it is over. `takeLine` gets all that it prints.
Result<JobResult> runConfined(const Locations &locations, const PlannedRun &run, const Progress &progress,
                              const std::function<void(const QString &)> &takeLine);

} // namespace glovebox
