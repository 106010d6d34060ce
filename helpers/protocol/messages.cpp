#include "protocol/messages.h"

#include "protocol/json_fields.h"

namespace glovebox {

GLOVEBOX_JSON_FIELDS(Limits, cpuPercent, memoryBytes, processes, descriptors, diskBytes, runMillis,
                     callMillis, cpuTimeMillis, cpuWeight, fileSizeBytes, writtenBytes, connectionsPerSecond,
                     connections, opens)
GLOVEBOX_JSON_FIELDS(DialIn, port)
GLOVEBOX_JSON_FIELDS(LoopbackPorts, ports)
GLOVEBOX_JSON_FIELDS(CurrentCall, number, function)
GLOVEBOX_JSON_FIELDS(AccessAttempt, kind, path, target, port, error, protection, protectedPath)
GLOVEBOX_JSON_FIELDS(ViewEntry, kind, path, source, access, executable, guarded, movedFrom)
GLOVEBOX_JSON_FIELDS(NameRule, kind, pattern)
GLOVEBOX_JSON_FIELDS(FileGrant, path, source, shape, writable)
GLOVEBOX_JSON_FIELDS(FileRules, grants, names, exceptions, gitWrites)
GLOVEBOX_JSON_FIELDS(FileBrokering, rules, home, usersNames, journal, journalBytes, firstChange)
GLOVEBOX_JSON_FIELDS(LaunchPlan, command, environment, workingFolder, view, subprocess, programs, files,
                     recordFiles, loopbackPorts, limits, cgroup, required, startsPaused, image, gvisor,
                     container, acceptedGaps, names, hasNoContainer)
GLOVEBOX_JSON_FIELDS(CgroupState, source, folder, undelegated, problem)
GLOVEBOX_JSON_FIELDS(Error, code, message, remedy)
GLOVEBOX_JSON_FIELDS(Started, report, rootProcess, job)
GLOVEBOX_JSON_FIELDS(Exited, code, signal, outOfMemory)

void to_json(Json & /*json*/, const Executed & /*message*/) {}
void from_json(const Json & /*json*/, Executed & /*message*/) {}

void to_json(Json &json, const Finding &finding)
{
    json["id"] = idOf(finding.control);
    json["status"] = idOf(finding.status);
    json["mechanism"] = finding.mechanism;
    json["evidence"] = finding.evidence;
    json["remedy"] = finding.remedy;
}

void from_json(const Json &json, Finding &finding)
{
    finding = {enumFromJson<Control>(json.at("id"), controlIds),
               enumFromJson<ControlStatus>(json.at("status"), statusIds), json.at("mechanism"),
               json.at("evidence"), json.at("remedy")};
}

void to_json(Json &json, const Report &report)
{
    json["controls"] = report.findings;
    json["warnings"] = report.warnings;
    json["setUpBy"] = report.setUpBy;
    json["isolation"] = report.isolation;
    json["landlockAbi"] = report.landlockAbi;
    json["cgroup"] = report.cgroup;
}

void from_json(const Json &json, Report &report)
{
    json.at("controls").get_to(report.findings);
    json.at("warnings").get_to(report.warnings);
    json.at("setUpBy").get_to(report.setUpBy);
    report.isolation = json.value("isolation", report.isolation);
    readInto(report.landlockAbi, json.at("landlockAbi"));
    report.cgroup = json.value("cgroup", CgroupState());
}

namespace {

template<std::size_t Index = 0>
Message alternativeFrom(std::size_t index, const Json &body)
{
    if constexpr (Index == std::variant_size_v<Message>)
        throw std::invalid_argument("unknown kind of message");
    else if (index == Index)
        return body.get<std::variant_alternative_t<Index, Message>>();
    else
        return alternativeFrom<Index + 1>(index, body);
}

Failure mismatch(const std::string &detail)
{
    return fail({ErrorCode::Protocol,
                 "Glovebox and its launcher do not understand each other: " + detail + ".",
                 "Start the tool again. If that fails too, reinstall Glovebox."});
}

} // namespace

// CBOR, because paths, arguments and variables are bytes, and JSON text could carry only valid UTF-8.
std::string encode(const Message &message)
{
    // An ordered object copies all its members whenever it outgrows its room, and a plan's are large.
    constexpr std::size_t mostMembers = 32;
    Json json = Json::array({GLOVEBOX_VERSION, message.index(), Json::object()});
    json.back().get_ref<Json::object_t &>().reserve(mostMembers);
    std::visit([&](const auto &body) { nlohmann::to_json(json.back(), body); }, message);
    std::string bytes;
    Json::to_cbor(json, bytes);
    return bytes;
}

Result<Message> decode(std::string_view bytes)
{
    try {
        const Json json = Json::from_cbor(bytes);
        if (json.at(0) != GLOVEBOX_VERSION)
            return mismatch("they are of different versions");
        return alternativeFrom(json.at(1).get<std::size_t>(), json.at(2));
    } catch (const std::exception &problem) {
        return mismatch(problem.what());
    }
}

} // namespace glovebox
