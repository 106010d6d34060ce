#pragma once

#include "base/error.h"
#include "base/json_fwd.h"
#include "protocol/limits.h"

namespace glovebox {

/// The exit statuses that are Glovebox's own, not a tool's.
constexpr int exitTimedOut = 124;
constexpr int exitRefused = 125;

enum class EndReason : std::uint8_t {
    Exit,
    Signal,
    MemoryLimit,
    DiskLimit,
    ProcessLimit,
    CpuTimeLimit,
    FileSizeLimit,
    WriteBudget,
    OpenBudget,
    Timeout,
    Stopped,
    KillSwitch,
    ClientLeft,
    Unrecorded, ///< Its event log could not be written.
    Refused,    ///< Its tool could not be started on demand, or again.
    Quarantined,
};

QString idOf(EndReason reason);

/// How a run ended.
struct Outcome {
    EndReason reason = EndReason::Exit;
    int code = 0;
    int signal = 0;

    /// What `run` and `exec` exit with.
    [[nodiscard]] int exitStatus() const;
    /// Whether it failed or hit a limit, as opposed to finishing or being asked to.
    [[nodiscard]] bool isFault() const;
    /// A fault that no limit caused.
    [[nodiscard]] bool isFailureOfItsOwn() const;
    /// For the user, and for a client whose call was cut off.
    [[nodiscard]] Error explain(const Limits &limits) const;
};

void to_json(Json &json, EndReason value);
void from_json(const Json &json, EndReason &value);
void to_json(Json &json, const Outcome &value);
void from_json(const Json &json, Outcome &value);

} // namespace glovebox
