#include "base/foreign_files.h"

#include "base/files.h"
#include "base/paths.h"

#include <QDateTime>
#include <QDirIterator>
#include <QSaveFile>

#include "base/std_filesystem.h"
#include <filesystem>

namespace glovebox {

Result<> saveCopy(QFile &source, const QString &target)
{
    constexpr qint64 piece = qint64{1} << 20;
    TRY(makePrivateFolder(parentOf(target)));
    QSaveFile copy(target);
    bool isWhole = copy.open(QIODevice::WriteOnly)
                   && copy.setPermissions(QFile::ReadOwner | QFile::WriteOwner
                                          | (source.permissions() & QFile::ExeOwner));
    // Its size now, or a file that keeps growing would fill the disk.
    for (qint64 left = source.size() - source.pos(); isWhole && left > 0;) {
        const QByteArray bytes = source.read(std::min(left, piece));
        if (bytes.isEmpty())
            return fileFailure(target, Tr::tr("what it is copied from could not be read to its end"));
        isWhole = copy.write(bytes) == bytes.size();
        left -= bytes.size();
    }
    if (!isWhole || !copy.flush()
        || !copy.setFileTime(source.fileTime(QFile::FileModificationTime), QFile::FileModificationTime)
        || !copy.commit())
        return fileFailure(target, copy.errorString());
    return {};
}

bool holdsData(const QString &path)
{
    constexpr int mostMountPoints = 1000;
    const QFileInfo top(path);
    if (top.isSymLink() || !top.isDir())
        return !top.isSymLink() && top.size() > 0;
    QDirIterator entries(path, QDir::AllEntries | QDir::Hidden | QDir::NoSymLinks | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    for (int seen = 0; entries.hasNext(); ++seen) {
        if (const QFileInfo entry = entries.nextFileInfo();
            (entry.isFile() && entry.size() > 0) || seen > mostMountPoints)
            return true;
    }
    return false;
}

Result<FolderContent> FolderContent::of(const QString &folder, qsizetype maxEntries, qint64 maxBytes)
try {
    namespace fs = std::filesystem;
    const fs::path top = toStdPath(folder);
    FolderContent content;
    for (fs::recursive_directory_iterator walk(top); walk != fs::end(walk); ++walk) {
        const fs::directory_entry &entry = *walk;
        const QString path = fromStdPath(entry.path().lexically_relative(top));
        const fs::file_status status = statusAt(walk);
        if (is_symlink(status)) {
            content.links.append(path);
        } else if (is_directory(status)) {
            content.folders.append(path);
        } else if (is_regular_file(status)
                   && (status.permissions() != fs::perms::none || entry.file_size() > 0)) {
            // Any other is the mount point of a granted file.
            content.files.append(path);
            content.bytes += static_cast<qint64>(entry.file_size());
        }
        if (--maxEntries < 0 || content.bytes > maxBytes)
            return fileFailure(folder, Tr::tr("it holds too much to be copied"));
    }
    return content;
} catch (const std::filesystem::filesystem_error &problem) {
    return fileFailure(fromStdPath(problem.path1()), toQString(problem.code().message()));
}

} // namespace glovebox
