#pragma once

#include <QtGlobal>

#include <rapidcheck.h>

namespace glovebox::testing {

/// Checks a property with a fixed seed, so that every run tries the same cases. RC_PARAMS overrides that.
template<typename Property>
bool holds(Property property)
{
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=20260728 max_success=300");
    return rc::check(property);
}

} // namespace glovebox::testing
