#pragma once

#include "protocol/error.h"
#include "protocol/posix/descriptor.h"

#include <cerrno>

namespace glovebox {

/// What a system call of the tool's is to fail with.
struct Errno {
    int number = errno;
};

template<typename T = void>
using OrErrno = tl::expected<T, Errno>;

inline tl::unexpected<Errno> fail(Errno error)
{
    return tl::unexpected(error);
}

inline OrErrno<> succeeded(long result)
{
    return result < 0 ? fail(Errno{}) : OrErrno<>();
}

inline OrErrno<Descriptor> opened(long result)
{
    if (result < 0)
        return fail(Errno{});
    return Descriptor(static_cast<int>(result));
}

} // namespace glovebox
