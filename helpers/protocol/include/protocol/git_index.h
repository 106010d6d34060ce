#pragma once

#include <string_view>

namespace glovebox {

/// Whether these bytes are an index of git's whose every path lies in the work tree. git believes its index:
/// it would check "../x" or ".git/hooks/x" out, and run the settings of a submodule there.
/// `hashSize` is 20, or 32 in a repository that uses SHA-256.
bool isHarmlessGitIndex(std::string_view bytes, std::size_t hashSize);

} // namespace glovebox
