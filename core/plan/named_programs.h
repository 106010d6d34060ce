#pragma once

#include "model/release.h"
#include "plan/view.h"

namespace glovebox {

/// The files and folders from which a tool that is held to named programs may execute.
QStringList executablePlaces(const Policy &policy, const Runtime &runtime, const View &view,
                             QStringList &warnings);

/// What such a tool lacks in order to start `path`. Nothing if it may, or if that is none of the system's
/// programs.
std::optional<Grant> grantToStart(const QString &path, const LaunchPlan &plan);

} // namespace glovebox
