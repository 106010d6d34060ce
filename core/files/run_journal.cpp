#include "files/run_journal.h"

#include "audit/audit_settings.h"
#include "base/files.h"

namespace glovebox {

Result<RunJournal> RunJournal::open(const Locations &locations, const QString &tool, const QString &run,
                                    FileBrokering &plan)
{
    TRY_ASSIGN(const AuditSettings settings, AuditSettings::load(locations));
    const Journal journal(locations, tool, run);
    TRY(makePrivateFolder(journal.folder()));
    TRY_ASSIGN(FolderLock held, FolderLock::share(journal.folder()));
    TRY_ASSIGN(plan.firstChange, journal.create());
    plan.journal = journal.folder().toStdString();
    plan.journalBytes =
        settings.changesBytes > 0 ? settings.changesBytes : std::numeric_limits<qint64>::max() / 2;
    return RunJournal(locations, journal, std::move(held), plan);
}

RunJournal::RunJournal(Locations locations, Journal journal, FolderLock held, const FileBrokering &plan)
    : m_locations(std::move(locations))
    , m_journal(std::move(journal))
    , m_held(std::move(held))
    , m_first(plan.firstChange)
    , m_maxBytes(plan.journalBytes)
{
}

QList<std::string> RunJournal::conclude(std::optional<qint64> cutOffIn)
{
    const Result<QList<Change>> changes = m_journal.changes();
    QList<std::string> unfinished;
    for (const Change &change : changes.value_or(QList<Change>())) {
        if (change.number < m_first || change.action == Change::Action::Unrecorded)
            continue;
        if (cutOffIn && change.wasOpened && (!change.after || (change.call == cutOffIn && change.call > 0)))
            unfinished.append(change.path);
    }
    static_cast<void>(m_journal.endOpenChanges(cutOffIn.value_or(0)));
    if (changes && changes->isEmpty())
        static_cast<void>(removeTree(m_journal.folder()));
    m_held.reset();
    // Smaller ones wait for the hourly housekeeping.
    if (m_journal.bytes() > m_maxBytes / 16)
        static_cast<void>(Journal::prune(m_locations));
    return unfinished;
}

} // namespace glovebox
