#include "runs/runs.h"

#include "base/files.h"
#include "base/json.h"
#include "base/local_socket.h"
#include "runs/run_watcher.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QEventLoop>
#include <QThread>
#include <QTimer>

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

/// A supervisor that answers has done all that it was told before. One that hangs holds nobody up for long.
void awaitAnswers(const Runs &runs, const QList<RunRecord> &records)
{
    QEventLoop loop;
    QTimer deadline;
    deadline.setSingleShot(true);
    deadline.callOnTimeout(&loop, &QEventLoop::quit);
    deadline.start(2s);
    for (const RunRecord &record : records) {
        const RunWatcher watcher(runs, record, RunWatcher::Mode::Once);
        QObject::connect(&watcher, &RunWatcher::described, &loop, &QEventLoop::quit);
        QObject::connect(&watcher, &RunWatcher::disconnected, &loop, &QEventLoop::quit);
        loop.exec();
        if (!deadline.isActive())
            return;
    }
}

bool touch(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner);
}

} // namespace

QString Runs::fileOf(const QString &id, QStringView name) const
{
    return m_locations.runs() + u'/' + id + u'/' + name.toString();
}

QString Runs::socketOf(const QString &id) const
{
    return fileOf(id, u"control");
}

bool Runs::isInProgress(const RunRecord &record) const
{
    // One that was ended in its sleep can never wake, whatever its supervisor is doing.
    return record.launcher.isAlive() || record.root.isAlive()
           || (record.asleep && record.supervisor.isAlive() && !imposedEnd(record.id));
}

QList<RunRecord> Runs::all() const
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

QList<RunRecord> Runs::of(const QString &tool) const
{
    QList<RunRecord> records = all();
    records.removeIf([&](const RunRecord &record) { return tool.isEmpty() || record.tool != tool; });
    return records;
}

Result<QList<RunRecord>> Runs::find(const QString &toolOrId) const
{
    if (QList<RunRecord> ofTool = of(toolOrId); !ofTool.isEmpty())
        return ofTool;
    QList<RunRecord> byId = all();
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

Result<> Runs::publish(const RunRecord &record) const
{
    return writeStored(fileOf(record.id, u"run.json"), recordFormat, record, Durability::UntilShutdown);
}

Result<> Runs::end(const QList<RunRecord> &records, EndReason reason) const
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

void Runs::tell(const QList<RunRecord> &records, const char *command) const
{
    for (const RunRecord &record : records) {
        if (Result<Descriptor> socket = LocalSocket::connectTo(socketOf(record.id)))
            LocalSocket(std::move(*socket)).send({{"command", command}});
    }
}

std::optional<FolderLock> Runs::attend() const
{
    const QString folder = m_locations.state + u"/window"_s;
    Result<FolderLock> lock = makePrivateFolder(folder).and_then([&] { return FolderLock::share(folder); });
    return lock ? std::optional(std::move(*lock)) : std::nullopt;
}

bool Runs::isAttended() const
{
    const QString folder = m_locations.state + u"/window"_s;
    return QFileInfo::exists(folder) && !FolderLock::tryAcquire(folder);
}

void Runs::announceChange(const QString &tool) const
{
    const QList<RunRecord> records = of(tool);
    tell(records, "reload");
    // Two of a tool's supervisors might wait for each other.
    const auto isOwn = [](const RunRecord &each) {
        return each.supervisor.number == QCoreApplication::applicationPid();
    };
    if (records.isEmpty() || std::ranges::any_of(records, isOwn))
        return;
    // On a thread of its own, so that none of the caller's events are handled meanwhile.
    const std::unique_ptr<QThread> thread(QThread::create([&] { awaitAnswers(*this, records); }));
    thread->start();
    thread->wait();
}

Result<> Runs::stop(const QList<RunRecord> &records) const
{
    tell(records, "stop");
    const QDeadlineTimer deadline(3s);
    QList<RunRecord> remaining = records;
    remaining.removeIf([&](const RunRecord &record) { return awaitEnd(record, deadline) && !record.asleep; });
    return end(remaining, EndReason::Stopped);
}

bool Runs::finish(const QList<RunRecord> &records) const
{
    tell(records, "finish");
    const QDeadlineTimer deadline(30s);
    return std::ranges::all_of(records, [&](const RunRecord &record) { return awaitEnd(record, deadline); });
}

std::optional<EndReason> Runs::imposedEnd(const QString &id) const
{
    for (const EndReason reason : {EndReason::KillSwitch, EndReason::Quarantined, EndReason::Stopped}) {
        if (QFileInfo::exists(fileOf(id, u"ended-by-"_s + idOf(reason))))
            return reason;
    }
    return std::nullopt;
}

} // namespace glovebox
