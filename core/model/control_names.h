#pragma once

#include "base/error.h"
#include "protocol/report.h"

namespace glovebox {

/// For people: "Files", "Enforced".
QString titleOf(Control control);
QString titleOf(ControlStatus status);

} // namespace glovebox
