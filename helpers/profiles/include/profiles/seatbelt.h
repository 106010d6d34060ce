#pragma once

#include "protocol/error.h"
#include "protocol/plan.h"

namespace glovebox {

/// A macOS sandbox. No path of the plan's stands in its text, which names them by number.
struct SeatbeltProfile {
    std::string text;
    std::vector<std::string> parameters; ///< Paths and patterns: the values of P0, P1 and so on.

    /// The plan's paths must be spelt as the volume has them, capitals included. Its loopbackPorts are the
    /// broker's.
    static Result<SeatbeltProfile> of(const LaunchPlan &plan);

    /// The command that runs `command` under it.
    [[nodiscard]] std::vector<std::string> around(const std::vector<std::string> &command) const;
};

/// The spelling by which Seatbelt knows a path: "/private/tmp" for "/tmp", and none through the data volume.
std::string seatbeltSpelling(std::string path);

} // namespace glovebox
