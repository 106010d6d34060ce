#pragma once

#include "protocol/error.h"
#include "protocol/plan.h"
#include "protocol/report.h"

#include <nlohmann/json_fwd.hpp>

#include <variant>

namespace glovebox {

/// What a supervisor may ask of a running sandbox. Each applies to the whole process tree.
enum class TreeCommand : std::uint8_t { Terminate, Kill, Pause, Resume };

/// The tool's program has started, under the controls in the report.
struct Started {
    Report report;
    std::int64_t rootProcess = 0; ///< As the supervisor sees it. Its death ends the tree.
};

/// The tool's first process has ended, and the rest of the tree ends with it.
struct Exited {
    int code = 0;
    int signal = 0;           ///< Zero unless a signal ended it.
    bool outOfMemory = false; ///< The operating system ended it at its memory limit.
};

/// The conversation between a supervisor and its launcher.
///
/// The supervisor sends a LaunchPlan with the tool's three standard streams attached, and later any number of
/// TreeCommands. The launcher answers with an Error, or with Started and in the end Exited. Attached to
/// Started is the plan's Processes folder, then each of its Scratch folders, for the supervisor to sample.
/// An Error is Unsupported only if this user may not have the namespaces; no tool's process existed then.
using Message = std::variant<LaunchPlan, TreeCommand, Error, Started, Exited>;

std::string encode(const Message &message);
Result<Message> decode(std::string_view bytes);

void to_json(nlohmann::ordered_json &json, const Finding &finding);
void from_json(const nlohmann::ordered_json &json, Finding &finding);
void to_json(nlohmann::ordered_json &json, const Report &report);
void from_json(const nlohmann::ordered_json &json, Report &report);
void to_json(nlohmann::ordered_json &json, const Limits &limits);
void from_json(const nlohmann::ordered_json &json, Limits &limits);

} // namespace glovebox
