#pragma once

#include "files/journal.h"

namespace glovebox {

/// The changes of one tool or of all, and what can be done with them.
class History {
public:
    struct LeftAlone {
        Change change;
        QString why;

        [[nodiscard]] QString describe(const QString &home) const;
    };
    struct Undone {
        QList<Change> changes;
        QList<LeftAlone> leftAlone;
        QString keptIn; ///< The folder with what was overwritten or deleted, if anything was.

        [[nodiscard]] QString aboutCopies(const QString &home) const;
    };

    static Result<History> load(const Locations &locations, const QString &tool = {});

    /// Oldest first.
    [[nodiscard]] const QList<Change> &changes() const { return m_changes; }
    /// Those of the last call that has any left to undo.
    [[nodiscard]] QList<Change> ofLastCall() const;

    /// The lines of lineDiff(), or one that says why there are none. Empty if no content was changed.
    [[nodiscard]] QStringList diffOf(const Change &change) const;
    /// Newest first. A file that is no longer as the change left it is left alone.
    Undone undo(QList<Change> changes);

private:
    /// An undone file has its old content under a new time.
    [[nodiscard]] bool standsFor(const journal::State &state, const journal::State &earlier,
                                 int depth = 0) const;
    [[nodiscard]] std::optional<QByteArray> contentAfter(const Change &change) const;
    Result<> undo(const Change &change);
    [[nodiscard]] Result<> keepWhatUndoReplaces(const Change &change) const;

    Locations m_locations;
    QList<Change> m_changes;
    /// What undoing put in place and what that stands for, by the time of the first.
    std::multimap<std::int64_t, std::pair<journal::State, journal::State>> m_restored;
    std::multimap<std::string, qsizetype> m_byPath;
};

} // namespace glovebox
