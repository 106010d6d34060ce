#include "audit/verification.h"

#include "audit/recorder.h"
#include "base/files.h"
#include "base/json.h"

#include <QBuffer>
#include <QFileInfo>

namespace glovebox {
namespace {

using State = ChainReport::State;

/// Follows a chain to its end or to its first fault.
class ChainWalk {
public:
    /// `promised` is where the chain is known to have reached, and `mayErase` how many entries were erased.
    ChainWalk(QIODevice &lines, std::optional<ChainTip> promised, qint64 mayErase)
        : m_lines(lines)
        , m_promised(std::move(promised))
        , m_mayErase(mayErase)
    {
    }

    ChainReport run()
    {
        QByteArray line = m_lines.readLine();
        for (m_report.line = 1; line.endsWith('\n'); ++m_report.line, line = m_lines.readLine()) {
            m_report.state = step(ChainLink::of(line));
            if (m_report.isFault())
                return m_report;
        }
        if (m_promised && m_report.tip.length < m_promised->length)
            m_report.state = State::Shortened;
        else if (!line.isEmpty())
            m_report.state = State::Torn;
        else if (!m_promised)
            m_report.state = State::Unsealed;
        return m_report;
    }

private:
    State step(const std::optional<ChainLink> &link)
    {
        if (!link)
            return State::Edited;
        // An erased first line stands for all before it.
        const bool isErasedStart = link->isErased && m_report.line == 1;
        const qint64 expected = m_report.tip.length + 1;
        if (link->isErased)
            m_mayErase -= isErasedStart ? link->tip.length : 1;
        if (m_mayErase < 0)
            return State::Removed;
        if (!isErasedStart && link->tip.length != expected)
            return link->tip.length < expected || comesLater(expected) ? State::Reordered : State::Removed;
        if (!isErasedStart && !link->follows(m_report.tip))
            return State::Edited;
        m_report.tip = link->tip;
        const bool belies = m_promised && m_promised->length == link->tip.length && *m_promised != link->tip;
        return belies ? State::Rewritten : State::Intact;
    }

    bool comesLater(qint64 number)
    {
        for (QByteArray line = m_lines.readLine(); !line.isEmpty(); line = m_lines.readLine()) {
            if (ChainLink::of(line).value_or(ChainLink()).tip.length == number)
                return true;
        }
        return false;
    }

    QIODevice &m_lines;
    std::optional<ChainTip> m_promised;
    qint64 m_mayErase;
    ChainReport m_report;
};

ChainReport verifyLedger(const Ledger::Content &ledger, qint64 erased)
{
    QBuffer lines;
    lines.setData(ledger.lines.join());
    lines.open(QIODevice::ReadOnly);
    ChainReport report = ChainWalk(lines, ledger.tip.value_or(ChainTip()), erased).run();
    // A crash can come between the very first entry and the first tip.
    if (!ledger.tip && !report.isFault() && report.tip.length > 1)
        report.state = State::Shortened;
    return report;
}

ChainReport verifyRun(const Locations &locations, const RunLog &log, const std::optional<ChainTip> &seal)
{
    QFile file(log.events());
    ChainReport report = file.open(QIODevice::ReadOnly) ? ChainWalk(file, seal, 0).run()
                                                        : ChainReport{.state = State::Missing};
    report.log = log;
    if (!report.isFault() && seal && (report.tip != *seal || report.state == State::Torn))
        report.state = State::Rewritten;
    if (!report.isFault() && !seal && log.isInProgress(locations))
        report.state = State::InProgress;
    return report;
}

} // namespace

QString ChainReport::describe() const
{
    const QString subject = log.run.isEmpty()    ? Tr::tr("The ledger")
                            : log.tool.isEmpty() ? Tr::tr("Run %1 of a command").arg(log.run)
                                                 : Tr::tr("Run %1 of “%2”").arg(log.run, log.tool);
    const auto atLine = [&](const QString &text) { return text.arg(subject, QString::number(line)); };
    switch (state) {
    case State::Intact:
        return Tr::tr("%1 is intact.").arg(subject);
    case State::InProgress:
        return Tr::tr("%1 is in progress, and intact so far.").arg(subject);
    case State::Unsealed:
        return Tr::tr("%1 was never sealed, as after a crash. What it holds is intact.").arg(subject);
    case State::Torn:
        return Tr::tr("%1 ends in a torn line, as after a crash. The rest is intact.").arg(subject);

    case State::Edited:
        return atLine(Tr::tr("%1: line %2 was edited."));
    case State::Removed:
        return atLine(Tr::tr("%1: an event was removed at line %2."));
    case State::Reordered:
        return atLine(Tr::tr("%1: events were reordered at line %2."));
    case State::Shortened:
        return atLine(Tr::tr("%1 was shortened: line %2 and any after it are gone."));
    case State::Rewritten:
        return Tr::tr("%1 was rewritten: it does not end as it did.").arg(subject);
    case State::Missing:
        break;
    }
    return Tr::tr("%1 is gone or cannot be read, and Glovebox did not erase it.").arg(subject);
}

void to_json(Json &json, const ChainReport &report)
{
    constexpr std::array<std::string_view, 10> ids{"intact",    "in-progress", "unsealed",  "torn",
                                                   "edited",    "removed",     "reordered", "shortened",
                                                   "rewritten", "missing"};
    json = {{"tool", report.log.tool},
            {"run", report.log.run},
            {"state", ids.at(static_cast<std::size_t>(report.state))},
            {"line", report.isFault() ? Json(report.line) : Json()},
            {"text", report.describe()}};
    json.update(Json(report.tip));
}

Result<QList<ChainReport>> verifyLogs(const Locations &locations, const QString &onlyRun)
{
    TRY(makePrivateFolder(locations.logs({})));
    TRY_ASSIGN(const FolderLock noErasure, FolderLock::share(locations.logs({})));
    TRY_ASSIGN(const Ledger::Content ledger, Ledger(locations).read());

    QMap<QString, std::pair<RunLog, std::optional<ChainTip>>> runs;
    for (const RunLog &log : RunLog::all(locations))
        runs[log.events()] = {log, std::nullopt};
    qint64 erased = 0;
    for (const Json &entry : ledger.entries()) {
        if (ledgerKindOf(entry) == LedgerKind::Erase) {
            erased = fromJson<qint64>(member(entry, "erasedSoFar")).value_or(0);
        } else if (ledgerKindOf(entry) == LedgerKind::Seal) {
            const RunLog log = RunLog::of(locations, textAt(entry, "tool"), textAt(entry, "run"));
            runs[log.events()] = {log, fromJson<ChainTip>(entry)};
        }
    }

    QList<ChainReport> reports{verifyLedger(ledger, erased)};
    for (const auto &[log, seal] : std::as_const(runs)) {
        // A tool that ran was installed, and that began the ledger.
        if (!log.tool.isEmpty() && ledger.lines.isEmpty() && !reports.first().isFault())
            reports.first().state = State::Missing;
        if (!onlyRun.isEmpty() && log.run != onlyRun)
            continue;
        TRY(refuseLaterLog(log));
        reports.append(verifyRun(locations, log, seal));
    }
    return reports;
}

QString summaryOf(const QList<ChainReport> &reports)
{
    if (const auto faults = std::ranges::count_if(reports, &ChainReport::isFault); faults > 0)
        return Tr::tr("Logs that were altered: %1 of %2.").arg(faults).arg(reports.size());
    qint64 events = 0;
    for (const ChainReport &report : reports)
        events += report.tip.length;
    return Tr::tr("No alteration was found. Logs: %L1. Events: %L2.").arg(reports.size()).arg(events);
}

} // namespace glovebox
