#include "store/store.h"

#include "base/claimed_folder.h"
#include "base/files.h"
#include "base/json.h"

#include <QDir>

namespace glovebox {
namespace {

constexpr int toolFormat = 1;
constexpr int programsFormat = 1;

QString recordIn(const QString &folder)
{
    return folder + u"/tool.json"_s;
}

QString programsFile(const Locations &locations)
{
    return locations.state + u"/programs.json"_s;
}

} // namespace

QString Store::folderOf(const QString &name) const
{
    return m_locations.tools() + u'/' + name;
}

QStringList Store::names() const
{
    return QDir(m_locations.tools())
        .entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::IgnoreCase);
}

Result<> Store::checkInstalled(const QString &name) const
{
    if (checkToolName(name) && QFileInfo::exists(folderOf(name)))
        return {};
    const QStringList installed = names();
    return fail(
        ErrorCode::NotFound, Tr::tr("No tool named “%1” is installed in %2.").arg(name, m_locations.state),
        installed.isEmpty()
            ? Tr::tr("Install it with “glovebox install”, or name the folder that has it with --home.")
            : Tr::tr("Choose one of: %1.").arg(installed.mid(0, 20).join(u", ")));
}

Result<> Store::checkFree(const QString &name) const
{
    TRY(checkToolName(name));
    if (QFileInfo::exists(folderOf(name))) {
        return fail(ErrorCode::Conflict, Tr::tr("A tool named “%1” is already installed.").arg(name),
                    Tr::tr("Choose another name, or remove that tool first."));
    }
    return {};
}

Result<Tool> Store::load(const QString &name) const
{
    TRY(checkInstalled(name));
    const QString path = recordIn(folderOf(name));
    TRY_ASSIGN(const Json json, readStored(path, toolFormat));
    std::optional<Tool> tool = fromJson<Tool>(json);
    if (!tool || tool->name != name || !tool->manifest.document || tool->runtime.command.isEmpty())
        return damagedFile(path);
    return std::move(*tool);
}

QByteArray Store::revisionOf(const QString &name) const
{
    // Not its time: two changes can fall within one tick of the file system's clock.
    return readFile(recordIn(folderOf(name)), std::numeric_limits<qint64>::max()).value_or("");
}

Result<FolderLock> Store::lock() const
{
    TRY(makePrivateFolder(m_locations.tools()));
    return FolderLock::acquire(m_locations.tools());
}

Result<> Store::write(const Tool &tool, const QString &folder) const
{
    // Kept apart from the tools' records because every launch needs all of them. PATH is recorded because a
    // client passes on a much shorter one than the user's shell has.
    TRY_ASSIGN(const QStringList known, programFolders());
    QStringList folders = known + tool.runtime.folders + m_locations.searchPath;
    folders.removeDuplicates();
    if (folders != known)
        TRY(writeStored(programsFile(m_locations), programsFormat, {{"folders", folders}}));
    return writeStored(recordIn(folder), toolFormat, tool);
}

Result<> Store::add(const Tool &tool, const QString &staged) const
{
    TRY_ASSIGN(const FolderLock held, lock());
    TRY(checkFree(tool.name));
    TRY(write(tool, staged));
    return renamePath(staged, folderOf(tool.name));
}

Result<Tool> Store::modify(const QString &name, const std::function<Result<>(Tool &)> &change) const
{
    TRY(checkInstalled(name));
    TRY_ASSIGN(const FolderLock held, lock());
    TRY_ASSIGN(Tool tool, load(name));
    TRY(change(tool));
    tool.refusals.removeIf(
        [&](const Refusal &refusal) { return suggestions({refusal}, tool.policy, {}).isEmpty(); });
    TRY(write(tool, folderOf(name)));
    return tool;
}

Result<> Store::remove(const QString &name, Data data) const
{
    TRY(checkInstalled(name));
    // The tool disappears in one rename; the slow part happens where an interruption leaves nothing half
    // done.
    TRY_ASSIGN(const ClaimedFolder bin, ClaimedFolder::create(m_locations.staging()));
    TRY_ASSIGN(const FolderLock held, lock());
    TRY(renamePath(folderOf(name), bin.path() + u"/tool"_s));
    return data == Data::Delete ? removeTree(m_locations.privateHome(name)) : Result<>();
}

void Store::sweep() const
{
    ClaimedFolder::sweep(m_locations.staging());
}

Result<QStringList> Store::programFolders() const
{
    const QString path = programsFile(m_locations);
    if (!QFileInfo::exists(path))
        return QStringList();
    TRY_ASSIGN(const Json json, readStored(path, programsFormat));
    const std::optional<QStringList> folders = fromJson<QStringList>(member(json, "folders"));
    if (!folders)
        return damagedFile(path);
    return *folders;
}

Result<ProtectedPaths> Store::protectedPaths() const
{
    TRY_ASSIGN(const QStringList folders, programFolders());
    return ProtectedPaths(m_locations, folders);
}

} // namespace glovebox
