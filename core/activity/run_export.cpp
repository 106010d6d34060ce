#include "activity/run_export.h"

#include "audit/audit_settings.h"
#include "audit/incidents.h"
#include "audit/tool_changes.h"
#include "audit/verification.h"
#include "base/json.h"
#include "base/units.h"
#include "runs/output_log.h"
#include "secrets/argument_cipher.h"

#include <QDateTime>
#include <QSysInfo>

namespace glovebox {
namespace {

constexpr int runExportFormat = 1;

/// A damaged line is evidence too, and stays as text.
Result<Json> eventsOf(const RunLog &log)
{
    TRY_ASSIGN(const QByteArrayList lines, linesOf(log.events()));
    Json events = Json::array();
    for (const QByteArray &line : lines)
        events.push_back(
            parseJson(line.endsWith('\n') ? line : QByteArray(), {}).value_or(Json(QString::fromUtf8(line))));
    return events;
}

Result<Json> decryptedArguments(const Locations &locations, const RunLog &log, const Json &events)
{
    Json calls = Json::array();
    std::optional<ArgumentCipher> cipher;
    for (const Json &event : events) {
        if (!event.contains("encryptedArguments"))
            continue;
        if (!cipher) {
            TRY_ASSIGN(const AuditSettings settings, AuditSettings::load(locations));
            TRY_ASSIGN(cipher, ArgumentCipher::open(locations, settings.key));
        }
        Json call{{"seq", member(event, "seq")}, {"function", member(event, "function")}};
        if (const auto text = cipher->decrypt(textAt(event, "encryptedArguments").toLatin1(), log.run))
            call["arguments"] = parseJson(*text, {}).value_or(Json(QString::fromUtf8(*text)));
        else
            call["error"] = Tr::tr("They were altered, or encrypted with another key.");
        calls.push_back(std::move(call));
    }
    return calls;
}

/// The tool's entries, and those about all tools. The seals list its other runs.
Result<QList<Json>> historyOf(const Locations &locations, const QString &tool)
{
    TRY_ASSIGN(const Ledger::Content ledger, Ledger(locations).read());
    QList<Json> entries = ledger.entries();
    entries.removeIf(
        [&](const Json &entry) { return entry.contains("tool") && textAt(entry, "tool") != tool; });
    return entries;
}

Json installedAs(const Store &store, const QString &name)
{
    Result<Tool> tool = store.load(name);
    if (!tool)
        return {};
    // A value may be private, whether or not the manifest calls it so.
    Json record = *tool;
    record["settings"] = tool->settings.keys();
    record["source"] = withoutCredentials(tool->source);
    record.erase("previous");
    return record;
}

} // namespace

Result<Json> runExportOf(const Store &store, const QString &run, RecordedArguments arguments)
{
    const Locations &locations = store.locations();
    TRY_ASSIGN(const RunLog log, RunLog::find(locations, run));
    TRY_ASSIGN(const QList<ChainReport> verification, verifyLogs(locations, log.run));
    TRY_ASSIGN(const QList<Json> history, historyOf(locations, log.tool));
    TRY_ASSIGN(const Json events, eventsOf(log));
    Json exported{{"format", runExportFormat},
                  {"exportedAt", formatTime(QDateTime::currentMSecsSinceEpoch())},
                  {"glovebox", GLOVEBOX_VERSION},
                  {"machine",
                   {{"name", QSysInfo::machineHostName()},
                    {"system", QSysInfo::prettyProductName()},
                    {"kernel", QSysInfo::kernelVersion()}}},
                  {"run", log.run},
                  {"tool", log.tool},
                  {"verification", verification},
                  {"incidents", Incidents(locations, log.tool).open()},
                  {"installed", installedAs(store, log.tool)},
                  {"ledger", history},
                  {"events", events},
                  {"output", OutputLog::tail(log.output(), 2 * OutputLog::maxFileBytes)}};
    if (arguments == RecordedArguments::Decrypt) {
        TRY_ASSIGN(exported["arguments"], decryptedArguments(locations, log, events));
    }
    return exported;
}

} // namespace glovebox
