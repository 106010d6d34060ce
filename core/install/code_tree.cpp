#include "install/code_tree.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/units.h"

#include <QCryptographicHash>
#include <QDir>

#include <filesystem>

namespace glovebox {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxEntries = 200'000;
constexpr std::uintmax_t maxBytes = std::uintmax_t{2} << 30;

Failure failureOf(const fs::filesystem_error &problem)
{
    return fileFailure(QString::fromStdString(problem.path1().string()),
                       QString::fromStdString(problem.code().message()));
}

/// Everything beneath `folder`, relative to it, with each folder before what it holds.
Result<std::vector<fs::path>> listTree(const fs::path &folder)
{
    std::vector<fs::path> paths;
    std::uintmax_t bytes = 0;
    for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::recursive_directory_iterator();
         ++entry) {
        if (entry.depth() == 0 && entry->path().filename() == ".git") {
            entry.disable_recursion_pending();
            continue;
        }
        const fs::file_status status = entry->symlink_status();
        if (is_other(status)) {
            return fail(
                ErrorCode::InvalidInput,
                Tr::tr("%1 is a socket, pipe or device.").arg(QString::fromStdString(entry->path().string())),
                Tr::tr("Remove it from the tool's folder."));
        }
        bytes += is_regular_file(status) ? entry->file_size() : 0;
        paths.push_back(entry->path().lexically_relative(folder));
        if (paths.size() > maxEntries || bytes > maxBytes) {
            return fail(ErrorCode::InvalidInput,
                        Tr::tr("The tool has more than %1 files or %2.")
                            .arg(maxEntries)
                            .arg(formatAmount(maxBytes, Unit::Bytes)),
                        Tr::tr("Leave only what it needs to run in its folder."));
        }
    }
    std::ranges::sort(paths);
    return paths;
}

/// The copy of a link must lead to the same place: within the copy if it led within the folder.
fs::path retargeted(const fs::path &link, const fs::path &folder)
{
    const fs::path reached = (link.parent_path() / fs::read_symlink(link)).lexically_normal();
    const bool inside =
        isWithin(QString::fromStdString(reached.string()), QString::fromStdString(folder.string()));
    return inside ? reached.lexically_relative(link.parent_path()) : reached;
}

Result<QByteArray> fingerprint(const fs::path &path)
{
    const fs::file_status status = fs::symlink_status(path);
    if (is_directory(status))
        return QByteArray("d");
    if (is_symlink(status))
        return 'l' + QByteArray::fromStdString(fs::read_symlink(path).string());

    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        return fileFailure(file.fileName(), file.errorString());
    const bool executable = (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
    return (executable ? 'x' : 'f') + hash.result().toHex();
}

} // namespace

Result<> copyTree(const QString &from, const QString &to, const Progress &progress)
try {
    const fs::path source = from.toStdString();
    const fs::path target = to.toStdString();
    TRY_ASSIGN(const std::vector<fs::path> paths, listTree(source));
    fs::create_directories(target);
    for (const fs::path &path : paths) {
        TRY(progress.carryOn());
        const fs::file_status status = fs::symlink_status(source / path);
        if (is_symlink(status)) {
            fs::create_symlink(retargeted(source / path, source), target / path);
        } else if (is_directory(status)) {
            fs::create_directory(target / path);
        } else {
            fs::copy_file(source / path, target / path);
            fs::permissions(target / path, status.permissions() & fs::perms::owner_all);
        }
    }
    return {};
} catch (const fs::filesystem_error &problem) {
    return failureOf(problem);
}

Result<QString> digestTree(const QString &folder, const Progress &progress)
try {
    const fs::path top = folder.toStdString();
    TRY_ASSIGN(const std::vector<fs::path> paths, listTree(top));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const fs::path &path : paths) {
        TRY(progress.carryOn());
        TRY_ASSIGN(const QByteArray content, fingerprint(top / path));
        hash.addData(QByteArray::fromStdString(path.generic_string()) + '\0' + content + '\0');
    }
    return u"sha256:"_s + QString::fromLatin1(hash.result().toHex());
} catch (const fs::filesystem_error &problem) {
    return failureOf(problem);
}

} // namespace glovebox
