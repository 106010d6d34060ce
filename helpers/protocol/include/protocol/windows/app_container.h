#pragma once

#include "protocol/windows/system.h"

namespace glovebox {

using Sid = Owned<void, ::FreeSid>;

/// Without them nothing can be given entries, and the proof before a launch fails.
bool hasAppContainers();

/// The identity of the AppContainer with that name. It is the same for every user.
Result<Sid> appContainerSid(const std::string &name);
/// The same, once the container exists for this user.
Result<Sid> createAppContainer(const std::string &name);
/// The identity that entries deny to, because Windows ignores those that deny to a container itself. It is
/// among the restricting ones in the tool's token, and so can only take away.
Result<Sid> coverSidOf(PSID container);
/// Removes its own folder and settings, if it has any.
void deleteAppContainer(const std::string &name);

/// The identities that may reach loopback. They last as long as this process.
Result<std::vector<SID_AND_ATTRIBUTES>> loopbackExemptions();

} // namespace glovebox
