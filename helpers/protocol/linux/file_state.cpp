#include "protocol/linux/file_state.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>

namespace glovebox::journal {

State stateAt(int folder, const std::string &name)
{
    struct stat status{};
    if (::fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0)
        return {errno == ENOENT ? State::Type::Absent : State::Type::Other};
    const unsigned mode = status.st_mode & 07777;
    if (S_ISDIR(status.st_mode))
        return {State::Type::Folder, mode};
    if (S_ISREG(status.st_mode)) {
        // It wraps for a time that only a test of overflows would set.
        const std::uint64_t nanoseconds = static_cast<std::uint64_t>(status.st_mtim.tv_sec) * 1'000'000'000
                                          + static_cast<std::uint64_t>(status.st_mtim.tv_nsec);
        return {State::Type::File, mode, status.st_size, static_cast<std::int64_t>(nanoseconds)};
    }
    std::string target(PATH_MAX, '\0');
    const ssize_t length = ::readlinkat(folder, name.c_str(), target.data(), target.size());
    if (length < 0)
        return {State::Type::Other, mode};
    target.resize(static_cast<std::size_t>(length));
    return {.type = State::Type::Link, .target = escaped(target)};
}

} // namespace glovebox::journal
