#pragma once

#include "base/error.h"
#include "base/json_fwd.h"

namespace glovebox {

/// A function's arguments as the user typed them: a JSON object, or nothing.
Result<Json> parseArguments(const QString &text);

/// The result of a function for reading: its text, with a line in place of each part that is not text.
QString resultAsText(const Json &result);

/// Whether the function says that it failed.
bool isFailedResult(const Json &result);

} // namespace glovebox
