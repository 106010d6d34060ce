#pragma once

#include "base/json_fwd.h"
#include "protocol/journal.h"

#include <QStringList>

namespace glovebox {

/// What one call did to one path in a grant.
struct Change {
    enum class Action : std::uint8_t {
        Created,
        Changed,
        Deleted,
        Renamed,
        Unrecorded, ///< Stands for all that came after the journal was full.
    };

    QString tool;
    QString run;
    qint64 number = 0;
    qint64 time = 0;
    qint64 call = 0; ///< Zero outside any call.
    QString function;
    Action action = Action::Changed;
    std::string path; ///< Bytes, as are all paths here.
    std::string from;
    journal::State before;
    std::optional<journal::State> after; ///< Missing while the tool is at it.
    std::optional<journal::State> undone;
    qint64 undoBegunAt = 0;
    bool wasOpened = false; ///< For writing.
    QString copy;           ///< The file that has the old content, if one does.

    [[nodiscard]] QString id() const;
    /// Whether the journal has all that undoing it takes.
    [[nodiscard]] bool isKept() const;
    [[nodiscard]] bool canBeUndone() const { return !undone && isKept() && after; }
    [[nodiscard]] bool isOfSameCall(const Change &other) const
    {
        return run == other.run && call == other.call;
    }
    /// On one line: "Renamed ~/a to ~/b".
    [[nodiscard]] QString describe(const QString &home) const;
    /// What else the user should know: that it was undone, or cannot be.
    [[nodiscard]] QString remark() const;
};

void to_json(Json &json, const Change &change);

/// Each counts once, however often it was changed.
qsizetype countOfFiles(const QList<Change> &changes);

/// For people, on one line.
QString shownPath(const std::string &path, const QString &home);

} // namespace glovebox
