#pragma once

#include "protocol/error.h"
#include "protocol/posix/descriptor.h"

#include <cerrno>
#include <string_view>

namespace glovebox {

/// "Could not <action>: <the system's words for errno>."
Failure systemFailure(std::string_view action, int number = errno);

/// The result of a system call that reports failure with a negative number.
Result<> check(long result, std::string_view action);

/// The result of a system call that returns a new descriptor.
Result<Descriptor> own(long result, std::string_view action);

/// The content of a file whose size the system does not tell, such as those in /proc.
Result<std::string> readSmallFile(int folder, const std::string &name);

/// Writes `text` to an existing file in one call, as the kernel's control files require.
Result<> writeControlFile(int folder, const std::string &name, std::string_view text);

/// Repeats a system call that a signal interrupted.
template<typename Call>
auto retrying(Call call)
{
    auto result = call();
    while (result < 0 && errno == EINTR)
        result = call();
    return result;
}

} // namespace glovebox
