#include "install/trial_grants.h"

#include "base/files.h"
#include "base/foreign_files.h"
#include "base/paths.h"
#include "plan/trial_view.h"

#include <QFileInfo>

namespace glovebox {
namespace {

constexpr qsizetype maxCopiedEntries = 5000;
constexpr qint64 maxCopiedBytes = 256 * mebibyte;

Result<> copyGrantedFile(const QString &folder, const QString &name, const QString &target)
{
    TRY_ASSIGN(const std::unique_ptr<QFile> source, openBeneath(folder, name));
    TRY(makePrivateFolder(parentOf(target)));
    // Not saveCopy(), which waits for the disk.
    QFile copy(target);
    const qint64 size = source->size();
    if (size > maxCopiedBytes || !copy.open(QIODevice::WriteOnly, source->permissions())
        || copy.write(source->read(size)) != size || !copy.flush())
        return fileFailure(target, copy.errorString());
    return {};
}

Result<> copyGrant(const QString &path, const QString &target)
{
    if (resolvedPath(path) != path)
        return fileFailure(path, Tr::tr("it is not a regular file"));
    if (presenceOf(path) != Presence::Folder)
        return copyGrantedFile(parentOf(path), nameOf(path), target);
    TRY_ASSIGN(const FolderContent content, FolderContent::of(path, maxCopiedEntries, maxCopiedBytes));
    for (const QString &folder : content.folders + QStringList{QString()})
        TRY(makePrivateFolder(target + u'/' + folder));
    for (const QString &file : content.files)
        TRY(copyGrantedFile(path, file, target + u'/' + file));
    // Last, and never one within another, so that nothing is written through them.
    for (const QString &link : content.links) {
        if (const QString place = target + u'/' + link; resolvedPath(place) == place)
            QFile::link(linkTarget(path + u'/' + link), place);
    }
    return {};
}

} // namespace

bool copyGrantsForTrial(const Locations &locations, const QString &trial, const Policy &policy)
{
    QStringList paths;
    for (const Grant &grant : policy.grantsOf(Grant::Kind::Write)) {
        if (presenceOf(grant.resolved) != Presence::Absent)
            paths.append(grant.resolved);
    }
    // Elsewhere a folder cannot be shown at another's path.
    if (!hasNamespaces(locations.system))
        return paths.isEmpty();

    // The outermost first. One within a grant that was left out stays out too, or its copy would stand for
    // that.
    paths.sort();
    bool hasAll = true;
    QStringList done;
    for (const QString &path : std::as_const(paths)) {
        if (isWithinAny(path, done))
            continue;
        done.append(path);
        const QString target = copyForTrial(locations, trial, path);
        if (!copyGrant(path, target)) {
            hasAll = false;
            static_cast<void>(QFile::remove(target) || removeTree(target));
        }
    }
    return hasAll;
}

} // namespace glovebox
