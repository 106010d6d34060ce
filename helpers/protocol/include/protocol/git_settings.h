#pragma once

#include <string>
#include <string_view>

namespace glovebox {

/// A git configuration file without its comments, the passwords and tokens in its URLs, and the settings that
/// hold others.
std::string withoutCredentials(std::string_view gitSettings);
/// Whether that takes out more than comments.
bool holdsCredentials(std::string_view gitSettings);

} // namespace glovebox
