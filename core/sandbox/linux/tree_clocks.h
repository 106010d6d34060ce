#pragma once

#include "protocol/descriptor.h"
#include <QSocketNotifier>
#include <ctime>
#include <functional>
#include <sys/types.h>
#include <vector>

namespace glovebox {

/// The processor time of each process beneath one, to the nanosecond. While none of these clocks moves, none
/// of those processes has run, so none has started another, taken memory or written a file.
class TreeClocks {
public:
    /// It may miss a process that starts or changes its parent meanwhile, and finds none where /proc does not
    /// list children. So count the tree afterwards, and compare.
    explicit TreeClocks(pid_t ancestor);
    ~TreeClocks();
    Q_DISABLE_COPY_MOVE(TreeClocks)

    [[nodiscard]] std::size_t size() const { return m_readings.size(); }
    /// Also if a process has gone.
    [[nodiscard]] bool haveMoved() const;
    /// Has `ring` called from the event loop, at the kernel's first tick that finds one of the processes
    /// running. Returns whether that is arranged.
    bool setAlarm(const std::function<void()> &ring);

private:
    struct Reading {
        clockid_t clock = 0;
        timespec time{};
    };
    std::vector<Reading> m_readings;
    std::vector<timer_t> m_timers;
    bool m_hasAlarm = false;
    Descriptor m_signals;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace glovebox
