#include "syscall_broker.h"

#include "broker_sockets.h"
#include "file_calls.h"
#include "syscall_filter.h"

#include <sys/ioctl.h>
#include <sys/syscall.h>

#include <algorithm>

namespace glovebox::launcher {

SyscallBroker::SyscallBroker(Descriptor notices, bool mayStartPrograms)
    : m_notices(std::move(notices))
    , m_mayStartPrograms(mayStartPrograms)
{
    // From Linux 6.6: hand the core back and forth instead of waking another. Only speed depends on it.
    constexpr unsigned long setFlags = _IOW(SECCOMP_IOC_MAGIC, 4, std::uint64_t);
    if (m_notices)
        ::ioctl(m_notices.get(), setFlags, 1UL);
}

void SyscallBroker::answerOne() const
{
    seccomp_notif notice{};
    if (::ioctl(m_notices.get(), SECCOMP_IOCTL_NOTIF_RECV, &notice) != 0)
        return; // The caller was interrupted, or has died.

    const PausedCall call(notice);
    seccomp_notif_resp answer{.id = notice.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    if (call.number() == SYS_execve && m_mayStartPrograms) {
        // Landlock decides which.
        tell(AccessAttempt{.kind = AccessAttempt::Kind::Execute, .path = call.pathAt(0, -1)});
    } else if (startsProgram(call.number())) {
        answer = {.id = notice.id, .error = -EPERM};
        tell(AccessAttempt{.kind = AccessAttempt::Kind::Subprocess});
    } else if (call.number() == SYS_connect) {
        prepareConnection(call);
    } else if (const std::optional<AccessAttempt> attempt =
                   m_supervisor ? describeFileCall(call) : std::nullopt) {
        tell(*attempt);
    }
    ::ioctl(m_notices.get(), SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

void SyscallBroker::prepareConnection(const PausedCall &call) const
{
    const auto endpoint =
        Endpoint::from(call.bytesAt(1, std::min<std::size_t>(call.argument(2), sizeof(sockaddr_storage))));
    if (!endpoint)
        return;
    // The sandbox's loopback is the tool's own, apart from the ports that were granted on the host's.
    if (endpoint->isLoopback()
        && std::ranges::find(m_loopbackPorts, endpoint->port()) == m_loopbackPorts.end()) {
        if (endpoint->port() != namePort && endpoint->isVacant())
            tell(AccessAttempt{.kind = AccessAttempt::Kind::Loopback, .port = endpoint->port()});
    } else if (const Descriptor listener = endpoint->listen()) {
        tell(SocketPurpose::Outbound, {listener.get()});
    }
}

void SyscallBroker::tell(const Message &message, const std::vector<int> &descriptors) const
{
    // If the supervisor has gone, init is about to notice.
    if (m_supervisor)
        static_cast<void>(m_supervisor->send(message, descriptors));
}

} // namespace glovebox::launcher
