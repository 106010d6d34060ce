#pragma once

#include "base/locations.h"
#include "model/limits.h"
#include "model/policy.h"

#include <functional>

namespace glovebox {

enum class Theme : std::uint8_t { System, Light, Dark };
constexpr std::array<std::string_view, 3> themeIds{"system", "light", "dark"};

/// What this user chose for all tools.
struct Preferences {
    bool notifications = true;
    LimitChanges limits;            ///< For a tool that has no such limit of its own.
    QString language = u"system"_s; ///< See Language.
    bool prompts = true;            ///< A question starts its prompt if the window is closed.
    Theme theme = Theme::System;
    bool asksAtFlows = false; ///< And does not only announce the first. See FlowWatch.
    qint64 releaseAgeMillis = qint64{3} * 24 * 60 * 60 * 1000; ///< How old a release must be to be taken.
    /// Accepted for installs, and granted to each tool that is installed from now on.
    Policy gaps;

    static Result<Preferences> load(const Locations &locations);
    /// Stores what `change` did to them, unless it fails.
    static Result<Preferences> modify(const Locations &locations,
                                      const std::function<Result<>(Preferences &)> &change);

    [[nodiscard]] Limits defaultLimits() const { return applied({}, limits); }
};

/// Those that a launch with this policy would have.
Result<Limits> limitsFor(const Locations &locations, const Policy &policy);

} // namespace glovebox
