#include "store/stored_code.h"

#include "base/files.h"
#include "base/json.h"
#include "base/later_format.h"
#include "base/paths.h"
#include "base/text.h"

#include "base/std_filesystem.h"
#include <QFile>

namespace glovebox {
namespace {

constexpr int sealFormat = 1;

QHash<QString, QString> fingerprintsByPath(const TreeListing &listing)
{
    QHash<QString, QString> fingerprints;
    for (const TreeListing::Entry &entry : listing.entries)
        fingerprints.insert(entry.path, entry.fingerprint);
    return fingerprints;
}

Failure changedFiles(const QString &how)
{
    return fail(ErrorCode::Refused, Tr::tr("The tool's files are not those that were installed: %1").arg(how),
                Tr::tr("Fetch them again with Update in the window, or with “glovebox update”."));
}

} // namespace

Result<FolderLock> StoredCode::hold() const
{
    if (presenceOf(m_folder) != Presence::Folder)
        return changedFiles(Tr::tr("their folder is gone."));
    return FolderLock::share(m_folder);
}

Result<> StoredCode::check(const std::optional<quint64> &stamp) const
{
    const Result<Json> sealed = readStored(stampFile(), sealFormat);
    if (stamp && sealed && member(*sealed, "stamp") == *stamp)
        return {};
    return verify();
}

Result<> StoredCode::verify() const
{
    // First, so that a change during the reading spoils it.
    const std::optional<quint64> stamp = stampOfTree(m_folder);
    const Result<TreeListing> found = TreeListing::of(m_folder);
    if (found && found->digest.section(u':', 1) == nameOf(m_folder)) {
        // If it cannot be written, the next start reads the files again.
        static_cast<void>(seal(stamp, *found));
        return {};
    }
    static_cast<void>(removeStored(stampFile(), sealFormat));
    return changedFiles(found ? describeChange(*found) : messageOf(found.error()));
}

QString StoredCode::describeChange(const TreeListing &found) const
{
    const Json stored = readStored(listingFile(), sealFormat).value_or(Json());
    QHash<QString, QString> added = fingerprintsByPath(found);
    for (const Json &entry : member(stored, "entries")) {
        const QString path = textAt(entry, "path");
        if (!added.contains(path))
            return Tr::tr("%1 is missing.").arg(visibleLine(path));
        if (added.take(path) != textAt(entry, "is"))
            return Tr::tr("%1 has changed.").arg(visibleLine(path));
    }
    if (stored.is_null() || added.isEmpty())
        return Tr::tr("their digest differs.");
    return Tr::tr("%1 was added.").arg(visibleLine(std::ranges::min(added.keys())));
}

Result<> StoredCode::seal(const std::optional<quint64> &stamp, const TreeListing &listing) const
{
    if (!QFile::exists(listingFile())) {
        Json entries = Json::array();
        for (const TreeListing::Entry &entry : listing.entries)
            entries.push_back({{"path", entry.path}, {"is", entry.fingerprint}});
        TRY(writeStored(listingFile(), sealFormat, {{"entries", entries}}, Durability::Lasting));
    }
    return stamp ? writeStored(stampFile(), sealFormat, {{"stamp", *stamp}}, Durability::Lasting)
                 : Result<>();
}

Result<> StoredCode::replaceWith(const QString &staged, const TreeListing &listing, const QString &bin) const
{
    TRY(refuseLaterFile(stampFile(), sealFormat));
    TRY(makePrivateFolder(parentOf(m_folder)));
    if (presenceOf(m_folder) != Presence::Absent)
        TRY(renamePath(m_folder, bin + u'/' + nameOf(m_folder)));
    TRY(renamePath(staged, m_folder));
    return seal(stampOfTree(m_folder), listing);
}

void StoredCode::discard(const QString &bin) const
{
    const std::optional<FolderLock> unused = FolderLock::tryAcquire(m_folder);
    if (!unused)
        return;
    QFile::remove(stampFile());
    QFile::remove(listingFile());
    static_cast<void>(renamePath(compiledFolder(), bin + u'/' + nameOf(compiledFolder())));
    static_cast<void>(renamePath(m_folder, bin + u'/' + nameOf(m_folder)));
}

void StoredCode::shareWith(const QString &staged, const TreeListing &listing) const
{
    // From the files themselves, so that damage does not spread.
    const auto ours = fingerprintsByPath(TreeListing::of(m_folder).value_or(TreeListing()));
    const QString spare = staged + u".link"_s;
    for (const TreeListing::Entry &entry : listing.entries) {
        if (!entry.isFile() || ours.value(entry.path) != entry.fingerprint)
            continue;
        std::error_code problem;
        std::filesystem::create_hard_link(toStdPath(m_folder + u'/' + entry.path), toStdPath(spare), problem);
        // A file system without hard links keeps both copies.
        if (problem || !renamePath(spare, staged + u'/' + entry.path))
            return;
    }
}

} // namespace glovebox
