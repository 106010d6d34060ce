#include "run/registry.h"

#include "audit/ledger.h"
#include "base/files.h"
#include "base/json.h"
#include "base/local_socket.h"

#include <QDeadlineTimer>
#include <QDir>

namespace glovebox {

using namespace std::chrono_literals;

GLOVEBOX_JSON_FIELDS(ProcessId, number, birth)
GLOVEBOX_JSON_FIELDS(RunRecord, id, tool, command, client, startedAt, supervisor, launcher, root, asleep,
                     entry)

namespace {

constexpr int recordFormat = 1;

/// Whether the sandbox is gone by the deadline.
bool awaitEnd(const RunRecord &record, const QDeadlineTimer &deadline)
{
    return record.launcher.waitForEnd(std::chrono::milliseconds(deadline.remainingTime()))
           && record.root.waitForEnd(std::chrono::milliseconds(deadline.remainingTime()));
}

bool touch(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner);
}

} // namespace

QString Registry::fileOf(const QString &id, QStringView name) const
{
    return m_locations.runs() + u'/' + id + u'/' + name.toString();
}

QString Registry::socketOf(const QString &id) const
{
    return fileOf(id, u"control");
}

bool Registry::isInProgress(const RunRecord &record) const
{
    // One that was ended in its sleep can never wake, whatever its supervisor is doing.
    return record.launcher.isAlive() || record.root.isAlive()
           || (record.asleep && record.supervisor.isAlive() && !imposedEnd(record.id));
}

QList<RunRecord> Registry::runs() const
{
    QList<RunRecord> records;
    for (const QString &id :
         QDir(m_locations.runs()).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::NoSort)) {
        // Of any format: the kill switch must reach a run that a later version started.
        const Result<Json> json = readStored(fileOf(id, u"run.json"), std::numeric_limits<int>::max());
        const std::optional<RunRecord> record = json ? fromJson<RunRecord>(*json) : std::nullopt;
        if (record && isInProgress(*record))
            records.append(*record);
    }
    std::ranges::sort(records, {}, &RunRecord::startedAt);
    return records;
}

QList<RunRecord> Registry::runsOf(const QString &tool) const
{
    QList<RunRecord> records = runs();
    records.removeIf([&](const RunRecord &record) { return tool.isEmpty() || record.tool != tool; });
    return records;
}

Result<QList<RunRecord>> Registry::find(const QString &toolOrId) const
{
    if (QList<RunRecord> ofTool = runsOf(toolOrId); !ofTool.isEmpty())
        return ofTool;
    QList<RunRecord> byId = runs();
    byId.removeIf(
        [&](const RunRecord &record) { return toolOrId.isEmpty() || !record.id.startsWith(toolOrId); });
    if (byId.size() == 1)
        return byId;
    return fail(
        ErrorCode::NotFound,
        (byId.isEmpty() ? Tr::tr("Nothing called “%1” is running.") : Tr::tr("Several runs begin with “%1”."))
            .arg(toolOrId),
        Tr::tr("“glovebox ps” lists the runs."));
}

Result<> Registry::publish(const RunRecord &record) const
{
    return writeStored(fileOf(record.id, u"run.json"), recordFormat, record, Durability::UntilShutdown);
}

Result<> Registry::end(const QList<RunRecord> &records, EndReason reason) const
{
    for (const RunRecord &record : records) {
        // Empty, with the reason in its name, so that a full disk is no obstacle. The kill happens
        // regardless.
        touch(fileOf(record.id, u"ended-by-"_s + idOf(reason)));
        record.root.kill();
        record.launcher.kill();
    }
    tell(records, "stop"); // No sandbox's end will tell those that sleep.
    const QDeadlineTimer deadline(5s);
    for (const RunRecord &record : records) {
        if (!awaitEnd(record, deadline)) {
            return fail(ErrorCode::TimedOut,
                        Tr::tr("The run %1 was killed, but has not ended yet.").arg(record.id),
                        Tr::tr("It is waiting for a disk or a network share, and can do nothing more."));
        }
    }
    return {};
}

void Registry::tell(const QList<RunRecord> &records, const char *command) const
{
    for (const RunRecord &record : records) {
        if (Result<Descriptor> socket = LocalSocket::connectTo(socketOf(record.id)))
            LocalSocket(std::move(*socket)).send({{"command", command}});
    }
}

std::optional<FolderLock> Registry::announceWindow() const
{
    const QString folder = m_locations.state + u"/window"_s;
    Result<FolderLock> lock = makePrivateFolder(folder).and_then([&] { return FolderLock::share(folder); });
    return lock ? std::optional(std::move(*lock)) : std::nullopt;
}

bool Registry::isWindowOpen() const
{
    const QString folder = m_locations.state + u"/window"_s;
    return QFileInfo::exists(folder) && !FolderLock::tryAcquire(folder);
}

void Registry::announcePolicyChange(const QString &tool) const
{
    tell(runsOf(tool), "reload");
}

Result<> Registry::stop(const QList<RunRecord> &records) const
{
    tell(records, "stop");
    const QDeadlineTimer deadline(3s);
    QList<RunRecord> remaining = records;
    remaining.removeIf([&](const RunRecord &record) { return awaitEnd(record, deadline) && !record.asleep; });
    return end(remaining, EndReason::Stopped);
}

bool Registry::finish(const QList<RunRecord> &records) const
{
    tell(records, "finish");
    const QDeadlineTimer deadline(30s);
    return std::ranges::all_of(records, [&](const RunRecord &record) { return awaitEnd(record, deadline); });
}

std::optional<EndReason> Registry::imposedEnd(const QString &id) const
{
    for (const EndReason reason : {EndReason::KillSwitch, EndReason::Quarantined, EndReason::Stopped}) {
        if (QFileInfo::exists(fileOf(id, u"ended-by-"_s + idOf(reason))))
            return reason;
    }
    return std::nullopt;
}

QString Registry::latch() const
{
    return m_locations.state + u"/kill-switch"_s;
}

// This sets the latch and then lists the runs; a supervisor publishes its run and then looks at the latch. So
// however the two interleave, one of them sees the other.
Result<qsizetype> Registry::throwKillSwitch() const
{
    const bool latched = (makePrivateFolder(m_locations.state) && touch(latch())) || isKillSwitchThrown();
    const QList<RunRecord> records = runs();
    const Result<> ended = end(records, EndReason::KillSwitch);
    // Afterwards, and whether or not it can be written: nothing may hold up the switch.
    static_cast<void>(Ledger(m_locations).record("kill-switch", {{"runs", records.size()}}));
    if (!ended)
        return fail(ended.error());
    if (!latched) {
        return fail(ErrorCode::System,
                    Tr::tr("Every run was ended, but %1 could not be created, so tools can start again.")
                        .arg(latch()),
                    Tr::tr("Check the folder's permissions, and that the disk has room."));
    }
    return records.size();
}

Result<> Registry::resume() const
{
    if (!isKillSwitchThrown())
        return {};
    TRY(Ledger(m_locations).record("resume", Json::object()));
    if (QFile file(latch()); !file.remove())
        return fileFailure(latch(), file.errorString());
    return {};
}

bool Registry::isKillSwitchThrown() const
{
    return QFileInfo::exists(latch());
}

Result<> Registry::checkKillSwitch() const
{
    if (isKillSwitchThrown()) {
        return fail(ErrorCode::Refused, Tr::tr("Glovebox's kill switch is thrown, so no tool can start."),
                    Tr::tr("Choose Resume in the Glovebox window, or run “glovebox resume”."));
    }
    return {};
}

} // namespace glovebox
