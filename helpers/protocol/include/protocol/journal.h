#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// The format of a run's journal, which the file broker writes and Glovebox reads. It is a folder with a file
/// of JSON lines and, under each change's number, the content that the change replaced. A line adds members
/// to the change of its number, or replaces them.
namespace glovebox::journal {

constexpr int format = 1;
constexpr const char *linesFile = "changes.jsonl";

/// What is at a path.
struct State {
    enum class Type : std::uint8_t { Absent, File, Folder, Link, Other };

    Type type = Type::Absent;
    unsigned mode = 0;
    std::int64_t size = 0;     ///< Of a file.
    std::int64_t modified = 0; ///< Of a file, in nanoseconds since 1970.
    std::string target;        ///< Of a link, escaped.

    bool operator==(const State &) const = default;
};

struct Line {
    std::int64_t number = 0;
    std::optional<std::int64_t> time; ///< Milliseconds since 1970.
    std::optional<std::int64_t> call; ///< Counts from 1 in each run. Zero is outside any call.
    std::optional<std::string> function;
    std::optional<std::string> path; ///< Escaped.
    std::optional<std::string> from; ///< Escaped. Makes it a rename.
    std::optional<State> before;
    std::optional<State> after;          ///< Missing until the change is over.
    std::optional<State> undone;         ///< What undoing it put there.
    std::optional<std::int64_t> undoing; ///< When an undo began on it. Zero if that touched nothing.
    std::optional<bool> opened;          ///< For writing.
    std::optional<bool> dropped;         ///< Nothing changed after all.
    std::optional<bool> overflow; ///< The journal was full, and no later change of this start is in it.
};

void to_json(nlohmann::ordered_json &json, const Line &value);
void from_json(const nlohmann::ordered_json &json, Line &value);
/// With its line end.
std::string textOf(const Line &line);

/// Paths are bytes, and JSON is text.
std::string escaped(std::string_view bytes);
std::string unescaped(std::string_view text);

} // namespace glovebox::journal
