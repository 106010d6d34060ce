#pragma once

#include "base/folder_lock.h"
#include "base/json_fwd.h"
#include "base/locations.h"
#include "base/process.h"
#include "model/outcome.h"

namespace glovebox {

/// What a supervisor leaves on disk, so that its run can be found and ended without its help.
struct RunRecord {
    QString id;
    QString tool;    ///< Empty for `exec`.
    QString command; ///< The name of the program.
    QString client;
    qint64 startedAt = 0; ///< Milliseconds since 1970.
    ProcessId supervisor;
    ProcessId launcher;
    ProcessId root;      ///< Unset until the tool has started.
    bool asleep = false; ///< The run goes on without a sandbox, until its tool is needed.
    QString entry;       ///< The id in the client's entry that started it, if that has one.

    /// The client of an install's or a log-in's sandbox.
    static constexpr QStringView ownJob = u"Glovebox";

    [[nodiscard]] const QString &label() const { return tool.isEmpty() ? command : tool; }
    /// Whether an AI client is connected to it, and not a command or the window.
    [[nodiscard]] bool servesClient() const { return !tool.isEmpty() && !isGlovebox(client); }
    static bool isGlovebox(const QString &client)
    {
        return client.startsWith(u"glovebox", Qt::CaseInsensitive);
    }
};

void to_json(Json &json, const RunRecord &record);
void from_json(const Json &json, RunRecord &record);

/// The runs in progress, each in a folder of its own.
class Runs {
public:
    explicit Runs(Locations locations)
        : m_locations(std::move(locations))
    {
    }

    /// Oldest first.
    [[nodiscard]] QList<RunRecord> all() const;
    [[nodiscard]] QList<RunRecord> of(const QString &tool) const;
    /// Those of a tool, or the one whose id begins so.
    [[nodiscard]] Result<QList<RunRecord>> find(const QString &toolOrId) const;
    [[nodiscard]] Result<> publish(const RunRecord &record) const;
    [[nodiscard]] QString socketOf(const QString &id) const;

    /// The window and `glovebox answer` hold this lock, which tells supervisors that there is somebody to
    /// ask.
    [[nodiscard]] std::optional<FolderLock> attend() const;
    [[nodiscard]] bool isAttended() const;
    /// Has the tool's runs take up all that is stored about it now, by a restart where that takes one.
    /// It waits until they have heard, so that the next call is under the new rules.
    void announceChange(const QString &tool) const;

    /// Kills the runs' trees, whatever state their supervisors are in, and waits until they are gone.
    [[nodiscard]] Result<> end(const QList<RunRecord> &records, EndReason reason) const;
    /// Asks each supervisor to stop its run in good order, and ends those that are still there after a while.
    [[nodiscard]] Result<> stop(const QList<RunRecord> &records) const;
    /// Asks each to stop once its calls are answered, and waits a while for that. It cuts nothing short.
    /// False if one goes on.
    [[nodiscard]] bool finish(const QList<RunRecord> &records) const;
    /// The reason that end() was given for this run, if it was.
    [[nodiscard]] std::optional<EndReason> imposedEnd(const QString &id) const;

private:
    [[nodiscard]] QString fileOf(const QString &id, QStringView name) const;
    [[nodiscard]] bool isInProgress(const RunRecord &record) const;

    void tell(const QList<RunRecord> &records, const char *command) const;

    Locations m_locations;
};

} // namespace glovebox
