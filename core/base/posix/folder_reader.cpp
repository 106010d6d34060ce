#include "base/posix/folder_reader.h"

#include "protocol/posix/descriptor.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <string_view>

namespace glovebox {

std::optional<FolderReader> FolderReader::open(int parent, const char *name)
{
    Descriptor folder(::openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    DIR *stream = folder ? ::fdopendir(folder.get()) : nullptr;
    if (!stream)
        return std::nullopt;
    return FolderReader(stream, folder.release());
}

std::optional<FolderReader> FolderReader::forceOpen(int parent, const char *name)
{
    struct stat status{};
    if (::fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISDIR(status.st_mode)
        && (status.st_mode & S_IRWXU) != S_IRWXU)
        ::fchmodat(parent, name, (status.st_mode & ACCESSPERMS) | S_IRWXU, AT_SYMLINK_NOFOLLOW);
    return open(parent, name);
}

const char *FolderReader::next()
{
    // NOLINTNEXTLINE(concurrency-mt-unsafe): each stream has one reader
    while (const dirent *entry = ::readdir(m_stream.get())) {
        if (const std::string_view name = entry->d_name; name != "." && name != "..")
            return entry->d_name;
    }
    return nullptr;
}

} // namespace glovebox
