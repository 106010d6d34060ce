#pragma once

#include "model/release.h"

namespace glovebox {

/// What was and was not checked about a version, in a sentence each, for its review.
QStringList trustFactsOf(const Release &release);

} // namespace glovebox
