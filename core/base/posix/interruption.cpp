#include "base/interruption.h"

#include <fcntl.h>

#include <csignal>

namespace glovebox {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};

// A signal handler can reach only globals.
std::atomic<int> wakeUpDescriptor = -1;
std::atomic<bool> interrupted = false;

extern "C" void noteInterruption(int /*number*/)
{
    const int saved = errno;
    interrupted = true;
    [[maybe_unused]] const ssize_t written = ::write(wakeUpDescriptor, "!", 1);
    errno = saved;
}

void handleEndingSignals(void (*handler)(int))
{
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    for (const int number : endingSignals)
        ::sigaction(number, &action, nullptr);
}

} // namespace

Interruption::Interruption()
{
    Result<Pipe> pipe = Pipe::create();
    if (!pipe)
        return; // The signals keep their usual effect, and the sandbox ends with this process.
    m_wakeUp = std::move(pipe->writeEnd);
    wakeUpDescriptor = m_wakeUp.get();
    connect(new Reader(std::move(pipe->readEnd), this), &Reader::received, this, &Interruption::requested);
    handleEndingSignals(noteInterruption);
}

Interruption::~Interruption()
{
    handleEndingSignals(SIG_DFL);
    wakeUpDescriptor = -1;
}

bool Interruption::wasRequested()
{
    return interrupted;
}

void prepareProcess()
{
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
        // The lowest free number is the one just found closed.
        if (::fcntl(stream, F_GETFD) < 0)
            ::open("/dev/null", O_RDWR); // NOLINT(android-cloexec-open): a standard stream is inherited
    }
}

} // namespace glovebox
