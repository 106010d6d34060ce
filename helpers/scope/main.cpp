// glovebox-scope BUS_SOCKET LAUNCHER_PID CPU_WEIGHT
//
// Has the user's systemd put a launcher into a scope of its own, or prints why it did not. It is a program
// apart so that `glovebox` loads no D-Bus library, and pays nothing where there is no systemd.

#include "systemd.h"

#include <cstdio>
#include <span>

namespace {

using namespace glovebox;

Result<> enterScope(std::span<char *const> words)
{
    const auto number = [&](std::size_t index) { return std::strtol(words[index], nullptr, 10); };
    if (words.size() != 4 || number(2) <= 0)
        return fail({ErrorCode::InvalidInput, "This program is a part of Glovebox.", {}});
    TRY_ASSIGN(const Systemd systemd, Systemd::connect(words[1]));
    return systemd.start({.launcher = static_cast<pid_t>(number(2)), .cpuWeight = number(3)});
}

} // namespace

int main(int argc, char **argv)
{
    const Result<> entered = enterScope({argv, static_cast<std::size_t>(argc)});
    if (!entered)
        std::puts(entered.error().message.c_str());
    return entered ? 0 : 1;
}
