#pragma once

#include "plan/planner.h"

namespace glovebox {

/// Where an update's trial has its own copy of `path`, if it has one.
QString copyForTrial(const Locations &locations, const QString &trial, const QString &path);

/// A version that is only being tried changes nothing of the user's: it writes to those copies, and can only
/// read a grant that has none.
void keepTrialOffGrants(PlannedRun &run, const Locations &locations, const QString &trial);

} // namespace glovebox
