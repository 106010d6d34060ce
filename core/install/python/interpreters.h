#pragma once

#include "base/locations.h"

namespace glovebox {

/// The Pythons on PATH and those that uv has installed, newest first and without links.
QStringList installedPythons(const Locations &locations);

} // namespace glovebox
