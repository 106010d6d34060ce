#include "model/run_event.h"
#include "base/text.h"

namespace glovebox {
namespace {

template<std::size_t Count>
using Ids = std::array<std::string_view, Count>;

constexpr Ids<std::variant_size_v<RunEvent>> eventKindIds{
    "start",           "wake",       "sleep",    "refused", "enforcement", "client",   "call",
    "message-refused", "connection", "request",  "flow",    "file",        "refusal",  "answer",
    "warning",         "stand-in",   "withheld", "flagged", "code",        "incident", "end"};
constexpr Ids<11> verdictIds{
    "allowed",           "unreachable",       "revoked",     "ungranted",         "denied",    "never",
    "wrong-server-name", "forbidden-address", "over-budget", "unsafe-for-secret", "unreadable"};
constexpr Ids<14> callOutcomeIds{"ok",      "error",      "cancelled", "timeout",  "cut-off",
                                 "refused", "off",        "withheld",  "unlisted", "denied",
                                 "marker",  "rate-limit", "read-only", "argument"};

} // namespace

GLOVEBOX_JSON_ENUM(Verdict, verdictIds)
GLOVEBOX_JSON_ENUM(CallOutcome, callOutcomeIds)
GLOVEBOX_JSON_ENUM(RequestVerdict, (Ids<5>{"allowed", "ungranted", "ambiguous", "read-only", "forbidden"}))

namespace events {

GLOVEBOX_JSON_ENUM(Sleep::Why, (Ids<2>{"idle", "change"}))
GLOVEBOX_JSON_ENUM(Connection::Direction, (Ids<2>{"out", "in"}))
GLOVEBOX_JSON_ENUM(File::Action, (Ids<4>{"read", "write", "delete", "rename"}))
GLOVEBOX_JSON_ENUM(Code::Stage, (Ids<4>{"held", "refused", "started", "contained"}))

GLOVEBOX_JSON_FIELDS(Start, format, command, client, policy, limits, version, digest, asleep)
GLOVEBOX_JSON_FIELDS(Wake, policy, limits, version, digest)
GLOVEBOX_JSON_FIELDS(Sleep, why)
GLOVEBOX_JSON_FIELDS(LaunchRefused, why)
GLOVEBOX_JSON_FIELDS(Client, name, version)
GLOVEBOX_JSON_FIELDS(Call, function, millis, outcome, argumentsDigest, encryptedArguments)
GLOVEBOX_JSON_FIELDS(MessageRefused, from, why)
GLOVEBOX_JSON_FIELDS(Connection, host, port, direction, verdict, rule, sentBytes, receivedBytes, millis,
                     address, addressCheckedBy, detail, function)
GLOVEBOX_JSON_FIELDS(HttpRequest, method, host, port, path, verdict, function)
GLOVEBOX_JSON_FIELDS(Flow, function, privateData, strangersText)
GLOVEBOX_JSON_FIELDS(File, action, path, function, to)
GLOVEBOX_JSON_FIELDS(Refusal, grant, function, planting)
GLOVEBOX_JSON_FIELDS(Answered, host, port, function, project, path, answer)
GLOVEBOX_JSON_FIELDS(Warning, text)
GLOVEBOX_JSON_FIELDS(StandInSent, secret, bound, host, port, function)
GLOVEBOX_JSON_FIELDS(Withheld, what, names)
GLOVEBOX_JSON_FIELDS(Flagged, what, name, flags)
GLOVEBOX_JSON_FIELDS(Code, outcome, language, digest, findings, code, job, contained)
GLOVEBOX_JSON_FIELDS(IncidentRaised, rule, response, text)
GLOVEBOX_JSON_FIELDS(End, reason, code, signal, cpuMillis, peakMemoryBytes, limits, why)

QString Flow::describe() const
{
    return Tr::tr(
               "“%1” can send data out, and the client has used private data (%2) and strangers' text (%3).")
        .arg(visibleLine(function, 64), visibleLine(privateData, 64), visibleLine(strangersText, 64));
}

} // namespace events

namespace {

template<std::size_t Index = 0>
std::optional<RunEvent> parseKind(const std::string &kind, const Json &line)
{
    if (kind == eventKindIds[Index])
        return fromJson<std::variant_alternative_t<Index, RunEvent>>(line);
    if constexpr (Index + 1 < eventKindIds.size())
        return parseKind<Index + 1>(kind, line);
    return std::nullopt;
}

} // namespace

Json toJson(const RunEvent &event)
{
    // An ordered object copies all its members whenever it outgrows its room.
    constexpr std::size_t usualMembers = 12;
    Json json = Json::object();
    json.get_ref<Json::object_t &>().reserve(usualMembers);
    json["kind"] = eventKindIds.at(event.index());
    std::visit([&](const auto &each) { to_json(json, each); }, event);

    return json;
}

std::optional<RunEvent> parseEvent(const Json &line)
{
    return parseKind(textAt(line, "kind").toStdString(), line);
}

} // namespace glovebox
