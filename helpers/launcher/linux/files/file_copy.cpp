#include "file_copy.h"

#include <sys/ioctl.h>
#include <sys/sendfile.h>

#include <algorithm>
#include <array>

namespace glovebox::launcher {

OrErrno<> copyContent(int source, int target, off_t size, const KeepUp &keepUp)
{
    constexpr unsigned long cloneFile = _IOW(0x94, 9, int); // FICLONE, whose header is at odds with glibc's.
    constexpr off_t piece = off_t{256} << 10;
    if (::ioctl(target, cloneFile, source) == 0)
        return {};
    for (off_t done = 0; done < size; keepUp()) {
        const ssize_t count =
            ::sendfile(target, source, &done, static_cast<std::size_t>(std::min(piece, size - done)));
        if (count <= 0)
            return fail(Errno{count == 0 ? EIO : errno});
    }
    return {};
}

bool hasSameContent(int one, int other)
{
    std::array<char, 16384> ours{};
    std::array<char, 16384> theirs{};
    for (off_t done = 0;;) {
        const ssize_t count = ::pread(one, ours.data(), ours.size(), done);
        if (count < 0 || ::pread(other, theirs.data(), theirs.size(), done) != count
            || !std::equal(ours.begin(), ours.begin() + count, theirs.begin()))
            return false;
        if (count == 0)
            return true;
        done += count;
    }
}

} // namespace glovebox::launcher
