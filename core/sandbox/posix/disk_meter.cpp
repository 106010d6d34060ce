#include "sandbox/disk_meter.h"

#include "base/posix/folder_reader.h"

#include <fcntl.h>
#include <sys/stat.h>

namespace glovebox {

DiskMeter::DiskMeter(const QString &folder)
    : m_folder(folder.toUtf8())
{
}

DiskMeter::~DiskMeter() = default;

bool DiskMeter::isWalking() const
{
    return !m_open.empty();
}

bool DiskMeter::advance()
{
    constexpr int entriesPerStep = 2000;
    if (!isWalking()) {
        m_soFar = 0;
        m_linkedFiles.clear();
        if (std::optional<FolderReader> top = FolderReader::forceOpen(AT_FDCWD, m_folder.constData()))
            m_open.push_back(std::move(*top));
    }
    for (int step = 0; step < entriesPerStep && isWalking(); ++step) {
        if (const char *name = m_open.back().next())
            visit(name);
        else
            m_open.pop_back();
    }
    if (!isWalking())
        m_total = m_soFar;
    return !isWalking();
}

void DiskMeter::visit(const char *name)
{
    constexpr qint64 bytesPerBlock = 512;

    const int parent = m_open.back().descriptor();
    struct stat status{};
    if (::fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return;
    const bool isFolder = S_ISDIR(status.st_mode);
    // Even an empty file takes an entry on the disk.
    if (isFolder || status.st_nlink == 1 || m_linkedFiles.insert(status.st_ino).second)
        m_soFar += std::max<qint64>(status.st_blocks, 1) * bytesPerBlock;
    if (!isFolder)
        return;
    if (m_open.size() > maxDepth)
        m_soFar = immeasurable;
    else if (std::optional<FolderReader> inner = FolderReader::forceOpen(parent, name))
        m_open.push_back(std::move(*inner));
}

} // namespace glovebox
