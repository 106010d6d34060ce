#include "activity/erasure.h"

#include "audit/audit_settings.h"
#include "audit/habit.h"
#include "audit/incidents.h"
#include "audit/ledger.h"
#include "audit/recorder.h"
#include "base/files.h"
#include "base/json.h"
#include "base/units.h"
#include "store/store.h"

#include <QDateTime>
#include <QDir>
#include <QProcess>

namespace glovebox {
namespace {

using EntryTest = std::function<bool(const Json &entry)>;

Result<FolderLock> lockLogs(const Locations &locations)
{
    TRY(makePrivateFolder(locations.logs({})));
    return FolderLock::acquire(locations.logs({}));
}

/// Erases `logs` with their seals, and the other entries of the ledger that `isInScope` picks.
Result<Erased> carryOut(const Locations &locations, QList<RunLog> logs, const EntryTest &isInScope,
                        Json details)
{
    Erased erased;
    erased.runsInProgress = logs.removeIf([&](const RunLog &log) { return log.isInProgress(locations); });
    erased.runs = logs.size();
    QSet<QString> runs;
    for (const RunLog &log : std::as_const(logs))
        runs.insert(log.run);
    const auto isSeal = [](const Json &entry) { return ledgerKindOf(entry) == LedgerKind::Seal; };
    const auto goes = [&](const Json &entry) {
        const RunLog log = RunLog::of(locations, textAt(entry, "tool"), textAt(entry, "run"));
        return isSeal(entry) && QFileInfo::exists(log.events()) ? runs.contains(log.run) : isInScope(entry);
    };

    const Ledger ledger(locations);
    TRY_ASSIGN(const Ledger::Content content, ledger.read());
    QList<Json> entries = content.entries();
    entries.removeIf(std::not_fn(goes));
    if (logs.isEmpty() && entries.isEmpty())
        return erased;
    erased.changes = std::ranges::count_if(entries, std::not_fn(isSeal));
    details.update({{"runs", erased.runs}, {"changes", erased.changes}});

    // What no seal covers goes first, to make room on a full disk for the new ledger. Then the seals: an
    // interruption leaves logs without seals, which is no fault.
    QFile::remove(eventIndexFile(locations));
    for (const RunLog &log : std::as_const(logs))
        QFile::remove(log.output());
    TRY(ledger.erase(goes, details));
    for (const RunLog &log : std::as_const(logs)) {
        for (const QString &path : log.files()) {
            if (QFile file(path); !file.remove())
                return fileFailure(path, file.errorString());
        }
    }
    return erased;
}

/// The oldest runs of whichever tool takes the most room, so that no tool can push out another's records.
QList<RunLog> surplusOf(const std::multimap<qint64, RunLog> &oldestFirst, qint64 maxBytes)
{
    struct Share {
        qint64 bytes = 0;
        QList<std::pair<RunLog, qint64>> runs;
    };
    QMap<QString, Share> shares;
    qint64 total = 0;
    for (const auto &[time, log] : oldestFirst) {
        qint64 bytes = 0;
        for (const QString &path : log.files())
            bytes += QFileInfo(path).size();
        shares[log.tool].runs.append({log, bytes});
        shares[log.tool].bytes += bytes;
        total += bytes;
    }
    QList<RunLog> surplus;
    while (total > maxBytes) {
        Share &largest = *std::ranges::max_element(shares, {}, &Share::bytes);
        const auto [log, bytes] = largest.runs.takeFirst();
        surplus.append(log);
        largest.bytes -= bytes;
        total -= bytes;
    }
    return surplus;
}

} // namespace

QString Erased::describe() const
{
    const QString done = Tr::tr("Runs erased: %1. Other records erased: %2.").arg(runs).arg(changes);
    return runsInProgress == 0
               ? done
               : done + u' ' + Tr::tr("Runs kept because they are in progress: %1.").arg(runsInProgress);
}

Result<Erased> eraseRecords(const Locations &locations, const ErasureScope &scope)
{
    TRY_ASSIGN(const FolderLock held, lockLogs(locations));
    QList<RunLog> logs = RunLog::all(locations);
    logs.removeIf([&](const RunLog &log) {
        return (scope.tool && log.tool != *scope.tool) || (scope.before && log.lastTime() >= *scope.before);
    });
    for (const RunLog &log : std::as_const(logs))
        TRY(refuseLaterLog(log));
    const auto isInScope = [&](const Json &entry) {
        return (!scope.tool || member(entry, "tool") == Json(*scope.tool))
               && (!scope.before || parseTime(textAt(entry, "time")) < *scope.before);
    };
    Json details{{"why", "user"}};
    if (scope.tool)
        details["of"] = *scope.tool;
    if (scope.before)
        details["before"] = formatTime(*scope.before);
    TRY_ASSIGN(const Erased erased, carryOut(locations, logs, isInScope, details));
    QDir(locations.diagnostics()).removeRecursively(); // They repeat events, of whichever tool.

    if (scope.tool && !scope.before && erased.runsInProgress == 0) {
        const QString folder = RunLog::of(locations, *scope.tool, {}).folder;
        QFile::remove(Habit(folder).file());
        QDir().rmdir(folder);
    }
    return erased;
}

Result<Erased> applyRetention(const Locations &locations)
{
    TRY_ASSIGN(const AuditSettings settings, AuditSettings::load(locations));
    TRY_ASSIGN(const FolderLock held, lockLogs(locations));
    TRY_ASSIGN(const qint64 cutOff,
               settings.keepMillis > 0 ? Ledger(locations).momentAgo(settings.keepMillis) : 0);
    QStringList quarantined;
    QStringList evidence;
    for (const QString &tool : Store(locations).names()) {
        for (const Incident &incident : Incidents(locations, tool).open()) {
            evidence.append(incident.run);
            if (incident.quarantines())
                quarantined.append(tool);
        }
    }

    std::multimap<qint64, RunLog> oldestFirst;
    QList<RunLog> expired;
    for (const RunLog &log : RunLog::all(locations)) {
        if (quarantined.contains(log.tool) || evidence.contains(log.run) || log.isInProgress(locations)
            || !refuseLaterLog(log))
            continue;
        if (const qint64 time = log.lastTime(); time < cutOff)
            expired.append(log);
        else
            oldestFirst.emplace(time, log);
    }
    if (settings.keepBytes > 0)
        expired += surplusOf(oldestFirst, settings.keepBytes);
    const auto isExpired = [&](const Json &entry) {
        return parseTime(textAt(entry, "time")) < cutOff && !quarantined.contains(textAt(entry, "tool"));
    };
    return carryOut(locations, expired, isExpired, {{"why", "retention"}});
}

QString eventIndexFile(const Locations &locations)
{
    return locations.logs(u"_index"_s);
}

} // namespace glovebox
