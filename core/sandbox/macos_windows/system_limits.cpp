#include "sandbox/system_limits.h"

namespace glovebox {

// There are no cgroups, and nothing that the user could switch on in their place.

QString remedyForWatching(const Report & /*report*/)
{
    return {};
}

QString remedyForWatchingProcesses()
{
    return {};
}

qint64 throttledPeriods(const std::string & /*folder*/)
{
    return 0;
}

} // namespace glovebox
