
#include "base/session_bus.h"

namespace glovebox {

QString sessionBusAddress(const Locations & /*locations*/)
{
    return {};
}

} // namespace glovebox
