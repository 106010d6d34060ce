#pragma once

#include "protocol/file_rules.h"

namespace glovebox {

/// The classes of names in one granted folder, as POSIX extended expressions for a path within it.
///
/// They protect all that FileRules does, and a little more: an exception holds only for the last name of a
/// path, as no expression can say "unless".
struct NamePatterns {
    struct Class {
        std::vector<std::string> always;
        std::vector<std::string> unlessExcepted;
    };
    Class keys;
    Class runsLater; ///< With git's settings.
    std::vector<std::string> exceptions;
    /// A folder or link that is made or moved there could bring a name that runs later with it.
    std::vector<std::string> aboveWhatRunsLater;

    static NamePatterns of(const FileRules &rules, const std::string &folder);
};

} // namespace glovebox
