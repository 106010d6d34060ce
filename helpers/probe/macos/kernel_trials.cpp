#include "trial.h"

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <system_error>

namespace glovebox::probe {
namespace {

Attempt createProcess(const Operands & /*operands*/)
{
    const pid_t child = ::fork();
    if (child == 0)
        ::_exit(0);
    // A want of memory or of processes is not Seatbelt's refusal, and shows nothing.
    if (child < 0 && errno != EPERM)
        throw std::system_error(errno, std::generic_category(), "could not start a process");
    if (child > 0)
        ::waitpid(child, nullptr, 0);
    return Attempt::of(child);
}

Attempt readVariable(const Operands &operands)
{
    const char *value = std::getenv(operands[0].c_str()); // NOLINT(concurrency-mt-unsafe): one thread
    return value ? Attempt{0, value} : Attempt{ENOENT, {}};
}

constexpr auto kernelTrialList = std::to_array<Trial>({
    {"fork", 0, createProcess},
    // Seatbelt judges only a real signal, and this one does nothing to a process that runs.
    {"see-process", 1, [](const Operands &id) { return Attempt::of(::kill(std::stoi(id[0]), SIGCONT)); }},
    {"variable", 1, readVariable},
});

} // namespace

std::span<const Trial> kernelTrials()
{
    return kernelTrialList;
}

} // namespace glovebox::probe
