#pragma once

#include "base/error.h"
#include "base/json_fwd.h"

#include <array>
#include <optional>

namespace glovebox {

/// A line of a run's log or of the ledger, in plain words.
struct Event {
    enum class Kind : std::uint8_t {
        Run,
        Call,
        Connection,
        File,
        Refusal,
        Answer,
        Warning,
        Change,
        Incident
    };
    enum class Verdict : std::uint8_t { None, Allowed, Refused, Failed };

    static constexpr std::array<std::string_view, 9> kindIds{
        "run", "call", "connection", "file", "refusal", "answer", "warning", "change", "incident"};
    static constexpr std::array<std::string_view, 4> verdictIds{"none", "allowed", "refused", "failed"};

    /// For what concerns all tools. No tool's name begins with "_".
    static constexpr QStringView noTool = u"_glovebox";

    qint64 time = 0; ///< Milliseconds since 1970.
    QString tool;    ///< Empty for `exec`.
    QString run;
    Kind kind = Kind::Run;
    Verdict verdict = Verdict::None;
    QString text; ///< One line, with hidden characters spelt out.

    static Event from(const Json &line, const QString &home);
};

QString idOf(Event::Kind kind);
QString idOf(Event::Verdict verdict);
QString titleOfTool(const QString &name);
QString titleOf(Event::Kind kind);
QString titleOf(Event::Verdict verdict);

/// What is not set lets every event pass.
struct EventFilter {
    std::optional<QString> tool;
    std::optional<Event::Kind> kind;
    std::optional<Event::Verdict> verdict;
    qint64 since = 0;
    qint64 until = std::numeric_limits<qint64>::max();
};

} // namespace glovebox
