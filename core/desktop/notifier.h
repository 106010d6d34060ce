#pragma once

#include "base/locations.h"

namespace glovebox {

/// notifyUser(), by way of glovebox-notify. `bus` is empty where the desktop has none.
void startNotifier(const Locations &locations, const QString &bus, const QString &tool, const QString &text);

} // namespace glovebox
