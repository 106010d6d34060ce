#pragma once

#include "base/locations.h"

namespace glovebox {

/// Also for a process whose client passed on no variables. Empty if there is none.
QString sessionBusAddress(const Locations &locations);

} // namespace glovebox
