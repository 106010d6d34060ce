#pragma once

#include "supervisor/supervisor.h"

namespace glovebox::cli {

void printWarning(const QString &warning);

/// Runs the event loop until the run is over, and says on standard error what the user should know of it.
/// Returns the exit status.
int supervise(Supervisor &supervisor, const QStringList &warnings = {});

/// The exit status of `run`. If it was refused, its client is told why.
int statusOfServing(const Result<int> &served);

} // namespace glovebox::cli
