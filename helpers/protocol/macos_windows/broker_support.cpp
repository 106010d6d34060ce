#include "protocol/broker_support.h"

namespace glovebox {

std::string whyFilesCannotBeBrokered()
{
    return "This system has no way to pause a tool's calls.";
}

} // namespace glovebox
