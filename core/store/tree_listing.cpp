#include "store/tree_listing.h"

#include "base/files.h"
#include "base/system.h"
#include "base/units.h"

#include "base/std_filesystem.h"
#include <QCryptographicHash>
#include <QFile>

namespace glovebox {
namespace {

namespace fs = std::filesystem;

Result<QString> fingerprintOf(const fs::path &path)
{
    const fs::file_status status = fs::symlink_status(path);
    if (is_directory(status))
        return u"d"_s;
    if (is_symlink(status))
        return u'l' + QString::fromStdString(fs::read_symlink(path).string());
    TRY_ASSIGN(const QString hash, sha256OfFile(fromStdPath(path)));
    return ((status.permissions() & fs::perms::owner_exec) != fs::perms::none ? u'x' : u'f') + hash;
}

} // namespace

Result<> TreeBounds::check(qint64 entriesSoFar, qint64 bytesSoFar) const
{
    if (entriesSoFar <= entries && bytesSoFar <= bytes)
        return {};
    return fail(ErrorCode::InvalidInput,
                entriesSoFar > entries
                    ? Tr::tr("The tool has more than %1 files.").arg(entries)
                    : Tr::tr("The tool's files take more than %1.").arg(formatAmount(bytes, Unit::Bytes)),
                Tr::tr("It should hold only what it needs to run."));
}

Failure failureOf(const fs::filesystem_error &problem)
{
    return fileFailure(fromStdPath(problem.path1()), QString::fromStdString(problem.code().message()));
}

Result<std::vector<fs::path>> pathsBeneath(const fs::path &folder, std::string_view leftOut)
{
    std::vector<fs::path> paths;
    qint64 bytes = 0;
    for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::recursive_directory_iterator();
         ++entry) {
        if (entry.depth() == 0 && entry->path().filename() == leftOut) {
            entry.disable_recursion_pending();
            continue;
        }
        const fs::file_status status = statusAt(entry);
        // Few users may make one there, and a junction names its target by the whole path.
        if (is_symlink(status) && thisSystem() == System::Windows) {
            return fail(
                ErrorCode::Unsupported,
                Tr::tr("%1 is a link, which cannot be installed on Windows.").arg(fromStdPath(entry->path())),
                Tr::tr("Put a copy in its place, or run the folder where it is with --link."));
        }
        if (is_other(status)) {
            return fail(ErrorCode::InvalidInput,
                        Tr::tr("%1 is a socket, pipe or device.").arg(fromStdPath(entry->path())),
                        Tr::tr("Remove it from the tool's folder."));
        }
        bytes += is_regular_file(status) ? static_cast<qint64>(entry->file_size()) : 0;
        paths.push_back(entry->path().lexically_relative(folder));
        TRY(TreeBounds().check(std::ssize(paths), bytes));
    }
    std::ranges::sort(paths);
    return paths;
}

Result<QString> sha256OfFile(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        return fileFailure(path, file.errorString());
    return QString::fromLatin1(hash.result().toHex());
}

Result<TreeListing> TreeListing::of(const QString &folder, const std::function<Result<>()> &carryOn)
try {
    const fs::path top = toStdPath(folder);
    TRY_ASSIGN(const std::vector<fs::path> paths, pathsBeneath(top));
    TreeListing listing;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const fs::path &path : paths) {
        TRY(carryOn());
        TRY_ASSIGN(const QString fingerprint, fingerprintOf(top / path));
        const std::u8string bytes = path.generic_u8string();
        const QByteArray name(reinterpret_cast<const char *>(bytes.data()), std::ssize(bytes));
        hash.addData(name + '\0' + fingerprint.toUtf8() + '\0');
        listing.entries.append({QString::fromUtf8(name), fingerprint});
    }
    listing.digest = u"sha256:"_s + QString::fromLatin1(hash.result().toHex());
    return listing;
} catch (const fs::filesystem_error &problem) {
    return failureOf(problem);
}

} // namespace glovebox
