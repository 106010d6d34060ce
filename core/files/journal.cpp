#include "files/journal.h"

#include "audit/audit_settings.h"
#include "base/files.h"
#include "base/folder_lock.h"
#include "base/json.h"
#include "base/later_format.h"
#include "files/host_files.h"

#include <QDateTime>
#include <QDir>
#include <QDirIterator>
#include <ranges>

namespace glovebox {
namespace {

QDateTime lastWritten(const Journal &journal)
{
    return QFileInfo(journal.linesPath()).lastModified();
}

using Lines = std::map<qint64, journal::Line>;

bool isOpen(const journal::Line &line)
{
    return line.path && !line.after && !line.dropped;
}

/// A kill or a full disk can cost a change its last line. The next one of that path then tells how it ended.
void endBySuccessors(Lines &lines)
{
    std::map<std::string, journal::State> foundByNext;
    for (auto &[number, line] : lines | std::views::reverse) {
        if (!line.path || line.dropped)
            continue;
        if (const auto found = foundByNext.find(*line.path); isOpen(line) && found != foundByNext.end())
            line.after = found->second;
        foundByNext[*line.path] = line.before.value_or(journal::State());
        if (line.from && line.after)
            foundByNext[*line.from] = *line.after;
    }
}

/// For a run whose supervisor was killed. What was touched well after its last line may be the user's work.
/// Where nothing is, undo can spoil nothing.
void endByWhatIsThere(Lines &lines)
{
    constexpr qint64 graceMillis = 5000;
    qint64 lastTime = 0;
    for (const auto &[number, line] : lines)
        lastTime = std::max<qint64>(lastTime, line.time.value_or(0));
    for (auto &[number, line] : lines) {
        if (!isOpen(line))
            continue;
        const std::string path = journal::unescaped(line.path.value_or(""));
        const journal::State now = host_files::stateOf(path);
        if (now != line.before && !host_files::isTouchedAfter(path, lastTime + graceMillis))
            line.after = now;
    }
}

} // namespace

Journal::Journal(const Locations &locations, QString tool, QString run)
    : m_tool(tool.isEmpty() ? ofCommands.toString() : std::move(tool))
    , m_run(std::move(run))
    , m_folder(locations.journals() + u'/' + m_tool + u'/' + m_run)
{
}

QList<Journal> Journal::all(const Locations &locations, const QString &tool)
{
    constexpr auto folders = QDir::Dirs | QDir::NoDotAndDotDot;
    QMultiMap<QDateTime, Journal> byTime;
    for (const QString &name : QDir(locations.journals()).entryList(folders)) {
        if (!tool.isEmpty() && name != tool)
            continue;
        for (const QString &run : QDir(locations.journals() + u'/' + name).entryList(folders)) {
            const Journal journal(locations, name, run);
            byTime.insert(lastWritten(journal), journal);
        }
    }
    return byTime.values();
}

Result<QList<Change>> Journal::changesOf(const Locations &locations, const QString &tool)
{
    QList<Change> changes;
    for (const Journal &journal : all(locations, tool)) {
        TRY_ASSIGN(const QList<Change> more, journal.changes());
        changes += more;
    }
    std::ranges::stable_sort(changes, {}, &Change::time);
    return changes;
}

Result<> Journal::prune(const Locations &locations)
{
    TRY_ASSIGN(const AuditSettings settings, AuditSettings::load(locations));
    const QList<Journal> journals = all(locations);
    qint64 newerBytes = 0;
    for (auto journal = journals.crbegin(); journal != journals.crend(); ++journal) {
        // The broker keeps each within the size, so the newest is never too much.
        const bool isNewest = newerBytes == 0;
        newerBytes += journal->bytes();
        const qint64 age = lastWritten(*journal).msecsTo(QDateTime::currentDateTimeUtc());
        const bool isDue = (settings.changesMillis > 0 && age > settings.changesMillis)
                           || (settings.changesBytes > 0 && newerBytes > settings.changesBytes && !isNewest);
        if (const std::optional<FolderLock> unused =
                isDue ? FolderLock::tryAcquire(journal->folder()) : std::nullopt)
            TRY(removeTree(journal->folder()));
    }
    return {};
}

qint64 Journal::bytes() const
{
    qint64 total = 0;
    for (QDirIterator files(m_folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        total += files.nextFileInfo().size();
    return total;
}

QString Journal::linesPath() const
{
    return m_folder + u'/' + QLatin1String(journal::linesFile);
}

Result<qint64> Journal::create() const
{
    if (!QFileInfo::exists(linesPath())) {
        TRY(writePrivateFile(linesPath(), toJsonLine({{"format", journal::format}}),
                             Durability::UntilShutdown));
        return 1;
    }
    TRY_ASSIGN(const auto lines, read());
    return lines.empty() ? 1 : lines.rbegin()->first + 1;
}

Result<std::map<qint64, journal::Line>> Journal::read() const
{
    QFile file(linesPath());
    std::map<qint64, journal::Line> lines;
    if (!file.open(QIODevice::ReadOnly))
        return file.exists() ? Result<decltype(lines)>(fileFailure(linesPath(), file.errorString())) : lines;
    TRY(refuseLaterFormat(parseJson(file.readLine(), {}).value_or(Json()), journal::format, linesPath()));
    while (!file.atEnd()) {
        // One that a crash or a full disk tore is passed over.
        const Json json = parseJson(file.readLine(), {}).value_or(Json());
        if (const std::optional<journal::Line> line = fromJson<journal::Line>(json))
            json.get_to(lines[line->number]);
    }
    endBySuccessors(lines);
    return lines;
}

Change Journal::changeOf(const journal::Line &line) const
{
    using enum journal::State::Type;
    Change change{.tool = m_tool,
                  .run = m_run,
                  .number = line.number,
                  .time = line.time.value_or(0),
                  .call = line.call.value_or(0),
                  .function = toQString(line.function.value_or("")),
                  .path = journal::unescaped(line.path.value_or("")),
                  .from = journal::unescaped(line.from.value_or("")),
                  .before = line.before.value_or(journal::State()),
                  .after = line.after,
                  .undone = line.undone,
                  .undoBegunAt = line.undoing.value_or(0),
                  .wasOpened = line.opened.value_or(false)};
    change.action = line.overflow                                  ? Change::Action::Unrecorded
                    : line.from                                    ? Change::Action::Renamed
                    : change.before.type == Absent                 ? Change::Action::Created
                    : change.after && change.after->type == Absent ? Change::Action::Deleted
                                                                   : Change::Action::Changed;
    // A crash can leave less of it.
    if (const QFileInfo copy(m_folder + u'/' + QString::number(line.number));
        change.before.type == File && copy.exists() && copy.size() == change.before.size)
        change.copy = copy.filePath();
    return change;
}

Result<QList<Change>> Journal::changes() const
{
    TRY_ASSIGN(Lines lines, read());
    if (std::ranges::any_of(lines | std::views::values, isOpen) && FolderLock::tryAcquire(m_folder))
        endByWhatIsThere(lines);
    QList<Change> changes;
    for (const auto &[number, line] : lines) {
        if (line.dropped || (!line.overflow && !line.path.value_or("").starts_with('/')))
            continue;
        // A file that is merely held open has not changed yet.
        if (const Change change = changeOf(line);
            change.after || line.overflow || host_files::stateOf(change.path) != change.before)
            changes.append(change);
    }
    return changes;
}

Result<> Journal::endOpenChanges(qint64 call) const
{
    TRY_ASSIGN(const auto lines, read());
    for (const auto &[number, line] : lines) {
        if (!isOpen(line))
            continue;
        const journal::State now = host_files::stateOf(journal::unescaped(line.path.value_or("")));
        // The call may have had its answer before the sandbox heard that it was over.
        const std::optional<std::int64_t> during = call > 0 ? call : line.call;
        TRY(append(now == line.before ? journal::Line{.number = number, .dropped = true}
                                      : journal::Line{.number = number, .call = during, .after = now}));
    }
    return {};
}

Result<> Journal::append(const journal::Line &line) const
{
    QFile file(linesPath());
    // After a line end of its own, in case the last was torn.
    const QByteArray text = '\n' + QByteArray::fromStdString(journal::textOf(line));
    if (!file.open(QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered)
        || file.write(text) != text.size())
        return fileFailure(linesPath(), file.errorString());
    return {};
}

} // namespace glovebox
