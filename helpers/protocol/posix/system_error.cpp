#include "protocol/posix/system_error.h"

#include <fcntl.h>

#include <array>
#include <system_error>

namespace glovebox {

Failure systemFailure(std::string_view action, int number)
{
    return fail({number == ENOENT ? ErrorCode::NotFound : ErrorCode::System,
                 "Could not " + std::string(action) + ": " + std::generic_category().message(number) + ".",
                 "Run “glovebox doctor” to see what this machine allows."});
}

Result<> check(long result, std::string_view action)
{
    if (result < 0)
        return systemFailure(action);
    return {};
}

Result<Descriptor> own(long result, std::string_view action)
{
    TRY(check(result, action));
    return Descriptor(static_cast<int>(result));
}

Result<std::string> readSmallFile(int folder, const std::string &name)
{
    const std::string action = "read " + name;
    TRY_ASSIGN(const Descriptor file, own(::openat(folder, name.c_str(), O_RDONLY | O_CLOEXEC), action));
    std::string text;
    std::array<char, 4096> block{};
    for (;;) {
        const ssize_t count = retrying([&] { return ::read(file.get(), block.data(), block.size()); });
        TRY(check(count, action));
        if (count == 0)
            return text;
        text.append(block.data(), static_cast<std::size_t>(count));
    }
}

Result<> writeControlFile(int folder, const std::string &name, std::string_view text)
{
    const std::string action = "write " + name;
    TRY_ASSIGN(const Descriptor file, own(::openat(folder, name.c_str(), O_WRONLY | O_CLOEXEC), action));
    return check(::write(file.get(), text.data(), text.size()), action);
}

} // namespace glovebox
