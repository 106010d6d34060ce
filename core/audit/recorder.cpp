#include "audit/recorder.h"

#include "audit/forwarding.h"
#include "audit/ledger.h"
#include "base/files.h"
#include "base/json.h"
#include "base/later_format.h"
#include "base/units.h"

#include <QDateTime>
#include <QFileInfo>
#include <QProcess>

namespace glovebox {
namespace {

/// Has another process run “glovebox prune”, if the last time was an hour ago.
void startPruneIfDue(const Locations &locations)
{
    constexpr qint64 intervalSeconds = 3600;
    const QFileInfo stamp(locations.logs(u"_pruned"_s));
    const bool isFirst = !stamp.exists();
    if (!isFirst && std::abs(stamp.lastModified().secsTo(QDateTime::currentDateTimeUtc())) < intervalSeconds)
        return;
    if (!writePrivateFile(stamp.filePath(), {}, Durability::UntilShutdown) || isFirst)
        return;
    QProcess pruner;
    pruner.setProgram(locations.commandLine());
    pruner.setArguments({u"--home"_s, locations.state, u"prune"_s});
    // It outlives the run, and a client waits until the run's streams are closed.
    pruner.setStandardInputFile(QProcess::nullDevice());
    pruner.setStandardOutputFile(QProcess::nullDevice());
    pruner.setStandardErrorFile(QProcess::nullDevice());
    pruner.startDetached();
}

/// It copies no member, as this is done for every call.
Json entryOf(const RunEvent &event, qint64 time, const RunLog &log)
{
    Json own = toJson(event);
    Json::object_t entry;
    entry.reserve(3 + own.size());
    entry["time"] = formatTime(time);
    entry["run"] = log.run;
    entry["tool"] = log.tool;
    for (auto &[name, value] : own.get_ref<Json::object_t &>())
        entry[name] = std::move(value);
    return Json(std::move(entry));
}

} // namespace

Recorder::~Recorder()
{
    if (m_tip.length == 0 || Locations::isTrial(m_log.tool))
        return;
    Json seal{{"tool", m_log.tool}, {"run", m_log.run}};
    seal.update(Json(m_tip));
    // So that whatever follows the seal later is known not to be a torn line.
    if (!m_state)
        static_cast<void>(m_file.resize(lastLineOf(m_file).end));
    // Without it, the log is reported as one whose run crashed.
    static_cast<void>(Ledger(m_locations).record(LedgerKind::Seal, seal));
    startPruneIfDue(m_locations);
}

Result<> Recorder::open(const RunLog &log, const AuditSettings &settings)
{
    m_log = log;

    m_maxBytes = settings.keepBytes > 0 ? std::max<qint64>(settings.keepBytes / 2, mebibyte)
                                        : std::numeric_limits<qint64>::max();
    m_file.setFileName(log.events());
    if (!m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner))
        return fileFailure(log.events(), m_file.errorString());
    if (!log.tool.isEmpty() && !Locations::isTrial(log.tool))
        m_rules.emplace(m_locations, log, settings);
    Forwarding(m_locations, settings.forward).follow(log.events(), log.run);
    return {};
}

Result<> Recorder::append(const RunEvent &event, qint64 time)
{
    if (!m_state)
        return m_state;
    // Or one tool could fill the disk, which would cost every other its record.
    if (m_file.pos() > m_maxBytes && !std::holds_alternative<events::End>(event))
        return fileFailure(m_file.fileName(), Tr::tr("it has reached the size that one run's log may have"));

    ChainTip next = m_tip;
    if (const QByteArray line = next.extend(entryOf(event, time, m_log)); m_file.write(line) != line.size())
        return m_state = fileFailure(m_file.fileName(), m_file.errorString());
    m_tip = std::move(next);
    if (m_rules)
        m_incidents += m_rules->judge(event, time);
    return {};
}

Result<> refuseLaterLog(const RunLog &log)
{
    QFile file(log.events());
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.readLine() : QByteArray();
    return refuseLaterFormat(parseJson(start, {}).value_or(Json()), Recorder::format, log.events());
}

} // namespace glovebox
