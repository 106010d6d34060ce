#pragma once

#include "base/folder_lock.h"
#include "files/journal.h"
#include "protocol/plan.h"

namespace glovebox {

/// A run's journal while one of its sandboxes writes to it.
class RunJournal {
public:
    /// Makes it ready, and has `plan` name it.
    static Result<RunJournal> open(const Locations &locations, const QString &tool, const QString &run,
                                   FileBrokering &plan);

    /// The sandbox is gone. Ends the changes that it left open. If it was cut off in a call, or as a command
    /// (call zero), returns the files that it had opened for writing in that.
    QList<std::string> conclude(std::optional<qint64> cutOffIn);

private:
    RunJournal(Locations locations, Journal journal, FolderLock held, const FileBrokering &plan);

    Locations m_locations;
    Journal m_journal;
    std::optional<FolderLock> m_held;
    qint64 m_first;
    qint64 m_maxBytes;
};

} // namespace glovebox
