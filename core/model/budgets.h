#pragma once

#include "model/policy.h"

namespace glovebox {

/// Takes out of `policy` the grants for which the preset has no budget. Returns a warning for each.
QStringList applyBudgets(const Preset &preset, Policy &policy);

} // namespace glovebox
