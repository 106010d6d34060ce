#include "sandbox/linux/tree_clocks.h"
#include "base/posix/folder_reader.h"
#include <algorithm>
#include <csignal>
#include <fcntl.h>
#include <sstream>
#include <sys/signalfd.h>
#include <unistd.h>

namespace glovebox {
namespace {

/// A larger tree is seldom idle as a whole, and one that grows as it is walked must not hold the supervisor.
constexpr std::size_t mostClocks = 200;

void addChildren(std::vector<pid_t> &processes, pid_t parent)
{
    std::optional<FolderReader> tasks =
        FolderReader::open(AT_FDCWD, ("/proc/" + std::to_string(parent) + "/task").c_str());
    while (const char *task = tasks ? tasks->next() : nullptr) {
        std::istringstream children(
            readSmallFile(tasks->descriptor(), std::string(task) + "/children").value_or(""));
        for (pid_t child = 0; children >> child;) {
            if (processes.size() < mostClocks && std::ranges::count(processes, child) == 0)
                processes.push_back(child);
        }
    }
}

} // namespace

TreeClocks::TreeClocks(pid_t ancestor)
{
    std::vector<pid_t> processes;
    addChildren(processes, ancestor);
    for (std::size_t index = 0; index < processes.size(); ++index) {
        if (Reading reading; ::clock_getcpuclockid(processes[index], &reading.clock) == 0
                             && ::clock_gettime(reading.clock, &reading.time) == 0)
            m_readings.push_back(reading);
        addChildren(processes, processes[index]);
    }
}

TreeClocks::~TreeClocks()
{
    std::ranges::for_each(m_timers, ::timer_delete);
}

bool TreeClocks::haveMoved() const
{
    return std::ranges::any_of(m_readings, [](const Reading &each) {
        timespec now{};
        return ::clock_gettime(each.clock, &now) != 0 || now.tv_sec != each.time.tv_sec
               || now.tv_nsec != each.time.tv_nsec;
    });
}

bool TreeClocks::setAlarm(const std::function<void()> &ring)
{
    if (m_signals)
        return m_hasAlarm;
    // Sent to this thread alone, which blocks it for good. So it needs no handler, and interrupts no call.
    sigset_t only;
    ::sigemptyset(&only);
    ::sigaddset(&only, SIGRTMIN);
    ::pthread_sigmask(SIG_BLOCK, &only, nullptr);
    m_signals = Descriptor(::signalfd(-1, &only, SFD_NONBLOCK | SFD_CLOEXEC));
    if (!m_signals)
        return false;
    QObject::connect(&m_notifier, &QSocketNotifier::activated, &m_notifier, [this, ring] {
        for (signalfd_siginfo taken{}; ::read(m_signals.get(), &taken, sizeof taken) > 0;) {
        }
        ring();
    });
    m_notifier.setSocket(m_signals.get());
    m_notifier.setEnabled(true);

    sigevent event{.sigev_signo = SIGRTMIN, .sigev_notify = SIGEV_THREAD_ID};
    event._sigev_un._tid = ::gettid();
    constexpr itimerspec atOnce{.it_value = {.tv_nsec = 1}};
    for (const Reading &each : m_readings) {
        timer_t timer{};
        if (::timer_create(each.clock, &event, &timer) != 0)
            return false;
        m_timers.push_back(timer);
        if (::timer_settime(timer, 0, &atOnce, nullptr) != 0)
            return false;
    }
    // One that ran before its timer was set may be about to stop for a while.
    m_hasAlarm = !haveMoved();
    return m_hasAlarm;
}

} // namespace glovebox
