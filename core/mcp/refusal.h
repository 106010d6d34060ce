#pragma once

#include "base/error.h"

namespace glovebox {

/// Tells a client why there will be no server, as the answer to its first request: few clients show their
/// users anything else. Waits a few seconds at most.
void answerWithRefusal(int input, int output, const Error &error);

} // namespace glovebox
