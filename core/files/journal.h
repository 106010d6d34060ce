#pragma once

#include "base/error.h"
#include "base/locations.h"
#include "files/change.h"

#include <map>

namespace glovebox {

/// The changes that one run made in its grants. The file broker writes it: see protocol/journal.h.
class Journal {
public:
    /// What the runs of `exec` stand under, in place of a tool's name.
    static constexpr QStringView ofCommands = u"_exec";

    Journal(const Locations &locations, QString tool, QString run);
    /// Those of one tool, or of all. Oldest first.
    static QList<Journal> all(const Locations &locations, const QString &tool = {});
    /// Their changes, oldest first.
    static Result<QList<Change>> changesOf(const Locations &locations, const QString &tool = {});
    /// Removes the oldest until the rest are within the user's limits. Those of running tools stay.
    static Result<> prune(const Locations &locations);

    [[nodiscard]] const QString &folder() const { return m_folder; }
    [[nodiscard]] QString linesPath() const;
    [[nodiscard]] qint64 bytes() const;

    /// Makes it, unless it is there. Returns the number for its next change.
    [[nodiscard]] Result<qint64> create() const;
    [[nodiscard]] Result<QList<Change>> changes() const;
    /// For those that a sandbox left open as it was killed, during `call`.
    [[nodiscard]] Result<> endOpenChanges(qint64 call) const;
    [[nodiscard]] Result<> append(const journal::Line &line) const;

private:
    /// By number, each with all that its lines say.
    [[nodiscard]] Result<std::map<qint64, journal::Line>> read() const;
    [[nodiscard]] Change changeOf(const journal::Line &line) const;

    QString m_tool;
    QString m_run;
    QString m_folder;
};

} // namespace glovebox
