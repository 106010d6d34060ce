#include "paused_call.h"

#include <fcntl.h>
#include <sys/uio.h>

#include <climits>
#include <filesystem>

namespace glovebox::launcher {

std::string PausedCall::bytesAt(int index, std::size_t size) const
{
    std::string bytes(size, '\0');
    const iovec here{bytes.data(), size};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): an address in another process
    const iovec there{reinterpret_cast<void *>(argument(index)), size};
    const ssize_t count = ::process_vm_readv(static_cast<pid_t>(m_notice.pid), &here, 1, &there, 1, 0);
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    return bytes;
}

std::string PausedCall::pathAt(int index, int folderIndex) const
{
    const std::string bytes = bytesAt(index, PATH_MAX);
    std::filesystem::path path = bytes.substr(0, bytes.find('\0'));
    if (!path.empty() && path.is_relative()) {
        const int folder = folderIndex < 0 ? AT_FDCWD : static_cast<int>(argument(folderIndex));
        const std::string link = "/proc/" + std::to_string(m_notice.pid)
                                 + (folder == AT_FDCWD ? "/cwd" : "/fd/" + std::to_string(folder));
        std::error_code gone;
        path = std::filesystem::read_symlink(link, gone) / path;
    }
    return path.is_absolute() ? path.lexically_normal().string() : std::string();
}

} // namespace glovebox::launcher
