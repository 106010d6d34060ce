#pragma once

#include "errno_result.h"

#include <functional>

namespace glovebox::launcher {

/// Called between the pieces of a long job. A call of the tool's that init has not taken yet can be
/// interrupted by a signal, so this is where init takes them.
using KeepUp = std::function<void()>;

/// The first `size` bytes, by reflink where the file system can.
OrErrno<> copyContent(int source, int target, off_t size, const KeepUp &keepUp);

bool hasSameContent(int one, int other);

} // namespace glovebox::launcher
