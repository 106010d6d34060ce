#include "store/store.h"

#include "audit/ledger.h"
#include "audit/tool_changes.h"
#include "base/files.h"
#include "base/json.h"
#include "base/later_format.h"
#include "base/paths.h"
#include "base/spelling.h"
#include "model/gvisor.h"
#include "runs/runs.h"
#include "store/preferences.h"
#include "store/standing_access.h"
#include "store/stored_code.h"

#include <QDir>
#include <QRegularExpression>

namespace glovebox {
namespace {

constexpr int toolFormat = 3;
constexpr int programsFormat = 1;

QString recordIn(const QString &folder)
{
    return folder + u"/tool.json"_s;
}

QString programsFile(const Locations &locations)
{
    return locations.state + u"/programs.json"_s;
}

Failure damagedRecord(const QString &path, const QString &name)
{
    Failure damaged = damagedFile(path);
    if (readStored(spareOf(path), toolFormat))
        return damaged;
    return fail(
        ErrorCode::Damaged, messageOf(damaged.value()),
        Tr::tr("Run “glovebox remove %1”, which gives clients their entries back and keeps its data in the "
               "trash. Then install or protect it again.")
            .arg(name));
}

bool hasOtherPaths(const Tool &one, const Tool &other)
{
    return one.policy.grants != other.policy.grants || one.runtime != other.runtime
           || one.digest != other.digest || one.source != other.source || one.readOnly != other.readOnly;
}

} // namespace

QString Store::folderOf(const QString &name) const
{
    return m_locations.tool(name);
}

QStringList Store::names() const
{
    return QDir(m_locations.tools())
        .entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::IgnoreCase);
}

Result<> Store::checkInstalled(const QString &name) const
{
    const bool isTrial = Locations::isTrial(name);
    // Elsewhere the disk would find it under any capitals.
    if (checkToolName(isTrial ? name.sliced(1) : name) && QFileInfo::exists(folderOf(name))
        && (m_locations.system == System::Linux || isTrial || names().contains(name)))
        return {};
    const QStringList installed = names();
    const Error missing = makeError(
        ErrorCode::NotFound, Tr::tr("No tool named “%1” is installed in %2.").arg(name, m_locations.state),
        installed.isEmpty()
            ? Tr::tr("Install it with “glovebox install”, or name the folder that has it with --home.")
            : Tr::tr("Choose one of: %1.").arg(installed.mid(0, 20).join(u", ")));
    return fail(withSuggestion(missing, name, installed));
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
    const Result<Json> stored = readStored(path, toolFormat);
    if (!stored && stored.error().code != ErrorCode::Damaged && QFileInfo::exists(path))
        return fail(stored.error());
    std::optional<Tool> tool = fromJson<Tool>(stored.value_or(Json()));
    if (!tool || tool->name != name || !tool->manifest.document || tool->runtime.command.isEmpty()
        || (!tool->isLinked() && !tool->digest.startsWith(u"sha256:")))
        return damagedRecord(path, name);

    // With a policy that cannot be read no run starts, and one that is under way reaches no more hosts, and
    // changes nothing.
    const Result<AdminPolicy> rules = AdminPolicy::load(m_locations.home);
    tool->mandate = rules ? rules->mandateFor(tool->source, tool->provenance)
                          : Mandate{.forbiddenHosts = {{Grant::Kind::Never, u"*"_s}}, .isReadOnly = true};
    return std::move(*tool);
}

QByteArray Store::revisionOf(const QString &name) const
{
    // Not its time: two changes can fall within one tick of the file system's clock.
    return readFile(recordIn(folderOf(name)), std::numeric_limits<qint64>::max()).value_or("")
           + AdminPolicy::revision();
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
    const PackageManager &manager = tool.options.manager;
    QStringList folders = known + tool.runtime.folders + m_locations.searchPath + manager.searchPath
                          << manager.folder;
    folders.removeAll(QString());
    folders.removeDuplicates();
    if (folders != known)
        TRY(writeStored(programsFile(m_locations), programsFormat, {{"folders", folders}}));
    return writeStored(recordIn(folder), toolFormat, tool);
}

Result<FolderLock> Store::addCode(const QString &staged, const TreeListing &listing) const
{
    const StoredCode code(Release{.digest = listing.digest}.codeFolder(m_locations));
    TRY_ASSIGN(const ClaimedFolder bin, ClaimedFolder::create(m_locations.staging()));
    TRY_ASSIGN(const FolderLock noSweep, lock());
    if (!code.check())
        TRY(code.replaceWith(staged, listing, bin.path()));
    return code.hold();
}

Result<> Store::add(const Tool &tool, const std::function<Result<>(const Locations &)> &furnish) const
{
    TRY_ASSIGN(const ClaimedFolder staging, ClaimedFolder::create(m_locations.staging()));
    Locations apart = m_locations;
    apart.shelf = staging.path();
    const QString staged = apart.tool(tool.name);
    TRY(checkToolName(tool.name));
    TRY(makePrivateFolder(staged));
    TRY_ASSIGN(std::optional<FolderLock> held, lock());
    TRY(checkFree(tool.name));
    TRY(write(tool, staged));
    TRY(recordToolChange(m_locations, {}, tool));
    if (furnish)
        TRY(furnish(apart));
    TRY(renamePath(staged, folderOf(tool.name)));
    held.reset();
    // The tool is installed either way. Its first launch tries again, and says what is amiss.
    static_cast<void>(keepAccessInLine(*this, tool.name));
    return {};
}

Result<QString> Store::addTrial(Tool tool, const ClaimedFolder &folder) const
{
    tool.name = Locations::trialPrefix.toString() + nameOf(folder.path());
    TRY_ASSIGN(const FolderLock held, lock());
    TRY(writeStored(recordIn(folder.path()), toolFormat, tool));
    return tool.name;
}

Result<Tool> Store::modify(const QString &name, const std::function<Result<>(Tool &)> &change) const
{
    TRY(checkInstalled(name));
    TRY_ASSIGN(std::optional<FolderLock> held, lock());
    TRY_ASSIGN(Tool tool, load(name));
    Tool before = tool;
    TRY(change(tool));
    const auto checkGvisor = [](const Tool &each) {
        return checkHoldsUnderGvisor(each.wholePolicyInEffect());
    };
    if (checkGvisor(before))
        TRY(checkGvisor(tool));
    tool.refusals.removeIf(
        [&](const Refusal &refusal) { return suggestions({refusal}, tool.wholePolicy(), {}).isEmpty(); });
    TRY(recordToolChange(m_locations, before, tool));
    TRY(write(tool, folderOf(name)));
    held.reset();
    Result<> marked = hasOtherPaths(before, tool) ? keepAccessInLine(*this, name) : Result<>();
    // A run files its refusals here, which is no news to it.
    before.refusals = tool.refusals;
    if (Json(before) != Json(tool))
        Runs(m_locations).announceChange(name);
    return marked.map([&] { return tool; });
}

Result<TrashItem> Store::remove(const QString &name, Data data, bool wasDisabled) const
{
    TRY(checkInstalled(name));
    TRY_ASSIGN(const FolderLock held, lock());
    // It may name secrets and code that only its own version can find.
    TRY(refuseLaterFile(recordIn(folderOf(name)), toolFormat));
    TRY_ASSIGN(const TrashItem item, TrashItem::create(m_locations, name, wasDisabled));
    // The tool disappears in one rename. An interruption after that leaves its home as a kept one.
    TRY(renamePath(folderOf(name), item.locations.tool(name)));
    static_cast<void>(Ledger(m_locations).record(LedgerKind::Remove, {{"tool", name}}));
    const Result<> unmarked = keepAccessInLine(*this, name);
    if (data == Data::Trash && QFileInfo::exists(m_locations.privateHome(name)))
        TRY(renamePath(m_locations.privateHome(name), item.home()));
    TRY(unmarked);
    return item;
}

Result<> Store::trashKeptHome(const QString &name) const
{
    TRY_ASSIGN(const FolderLock held, lock());
    TRY(checkFree(name));
    if (!QFileInfo::exists(m_locations.privateHome(name)))
        return {};
    TRY_ASSIGN(const TrashItem item, TrashItem::create(m_locations, name, false));
    return renamePath(m_locations.privateHome(name), item.home());
}

Result<> Store::bringBack(const TrashItem &item) const
{
    const QString &name = item.name;
    if (QFileInfo::exists(folderOf(name))) {
        return fail(ErrorCode::Conflict, Tr::tr("A tool named “%1” is already installed.").arg(name),
                    Tr::tr("Remove the installed tool first. Then restore the earlier one by its id, %1.")
                        .arg(item.id()));
    }
    if (item.hasData())
        TRY(trashKeptHome(name));
    TRY_ASSIGN(std::optional<FolderLock> held, lock());
    TRY(checkFree(name));
    const Result<Tool> tool = Store(item.locations).load(name);
    if (tool)
        TRY(recordToolChange(m_locations, {}, *tool));
    TRY(makePrivateFolder(m_locations.homes()));
    if (item.hasData())
        TRY(renamePath(item.home(), m_locations.privateHome(name)));
    if (item.hasTool())
        TRY(renamePath(item.locations.tool(name), folderOf(name)));
    TRY(removeTree(item.locations.shelf));
    held.reset();
    if (!tool)
        return {};
    TRY(modify(name, [&](Tool &back) -> Result<> {
        back.disabled = item.wasDisabled;
        return {};
    }));
    return keepAccessInLine(*this, name);
}

void Store::sweep() const
{
    ClaimedFolder::sweep(m_locations.staging());
    if (!QFileInfo::exists(m_locations.code()))
        return;
    const Result<ClaimedFolder> bin = ClaimedFolder::create(m_locations.staging());
    if (const Result<FolderLock> held = lock(); bin && held)
        discardUnusedCode(bin->path());
}

void Store::discardUnusedCode(const QString &bin) const
{
    QStringList used;
    const auto noteUse = [&](const Tool &tool) {
        used << tool.codeFolder(m_locations);
        if (tool.previous)
            used << tool.previous->codeFolder(m_locations);
    };
    for (const QString &name : names()) {
        // A record that cannot be read may yet be repaired, and may name any of them.
        if (!load(name).map(noteUse))
            return;
    }
    for (const TrashItem &item : TrashItem::all(m_locations))
        static_cast<void>(Store(item.locations).load(item.name).map(noteUse));
    // With --home naming the wrong place, "code" may be a folder of the user's own.
    static const QRegularExpression digest(uR"(\A[0-9a-f]{64}\z)"_s);
    for (const QFileInfo &folder : QDir(m_locations.code()).entryInfoList(QDir::Dirs | QDir::NoSymLinks)) {
        if (folder.fileName().contains(digest) && !used.contains(folder.filePath()))
            StoredCode(folder.filePath()).discard(bin);
    }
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
    TRY_ASSIGN(AdminPolicy rules, AdminPolicy::load(m_locations.home));
    return ProtectedPaths(m_locations, folders, std::move(rules));
}

Result<Policy> Store::acceptedGaps() const
{
    if (hasNamespaces(m_locations.system))
        return Policy();
    TRY_ASSIGN(const Preferences preferences, Preferences::load(m_locations));
    TRY_ASSIGN(const AdminPolicy rules, AdminPolicy::load(m_locations.home));
    Policy gaps{preferences.gaps.grants};
    gaps.grants.removeIf([&](const Grant &grant) { return !grant.gap() || !rules.checkGrant(grant); });
    return gaps;
}

} // namespace glovebox
