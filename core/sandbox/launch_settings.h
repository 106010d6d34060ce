#pragma once

#include "base/error.h"
#include "base/locations.h"

namespace glovebox {

/// How sandboxes are set up. Each setting comes from the administrator's file if that has it, and otherwise
/// from the user's.
struct LaunchSettings {
    enum class Helper : std::uint8_t { WhereNeeded, Always, Never };

    Helper helper = Helper::WhereNeeded;
    QString helperSetIn;   ///< The file that chose `helper`, if one did.
    QString cgroup;        ///< A subtree that was delegated to Glovebox; may be empty.
    bool mayPrompt = true; ///< For a launch. Either file can forbid it.

    static QString userFileIn(const QString &state) { return state + u"/settings.json"_s; }
    /// A file that cannot be understood is an error: to ignore it could undo what the administrator fixed.
    static Result<LaunchSettings> load(const Locations &locations);
};

} // namespace glovebox
