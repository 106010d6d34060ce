#pragma once

#include "paused_call.h"
#include "protocol/posix/channel.h"

namespace glovebox::launcher {

/// Answers the system calls that the filter pauses. It refuses those that start a program if the tool may
/// start none, and lets all others go on once it has told the supervisor what it needs to know.
class SyscallBroker {
public:
    /// `notices` is the filter's listener, and may be invalid.
    explicit SyscallBroker(Descriptor notices = {}, bool mayStartPrograms = false);

    [[nodiscard]] int descriptor() const { return m_notices.get(); }
    /// Until this is called, calls are answered and not reported: the launcher's own trials are among them.
    void reportTo(const Channel &supervisor) { m_supervisor = &supervisor; }
    void setLoopbackPorts(std::vector<int> ports) { m_loopbackPorts = std::move(ports); }

    void answerOne() const;

private:
    void prepareConnection(const PausedCall &call) const;
    void tell(const Message &message, const std::vector<int> &descriptors = {}) const;

    Descriptor m_notices;
    bool m_mayStartPrograms;
    const Channel *m_supervisor = nullptr;
    std::vector<int> m_loopbackPorts;
};

} // namespace glovebox::launcher
