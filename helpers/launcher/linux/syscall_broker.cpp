#include "syscall_broker.h"

#include "broker_sockets.h"

#include <sys/ioctl.h>
#include <sys/syscall.h>

#include <algorithm>
#include <poll.h>

namespace glovebox::launcher {

SyscallBroker::SyscallBroker(FileBroker *files, bool mayStartPrograms)
    : m_files(files)
    , m_mayStartPrograms(mayStartPrograms)
{
}

void SyscallBroker::listen(Descriptor notices)
{
    // From Linux 6.6: hand the core back and forth instead of waking another. Only speed depends on it.
    constexpr unsigned long setFlags = _IOW(SECCOMP_IOC_MAGIC, 4, std::uint64_t);
    m_notices = std::move(notices);
    ::ioctl(m_notices.get(), setFlags, 1UL);
    if (!m_files)
        return;
    m_files->attach([this](const AccessAttempt &attempt) { tell(attempt); },
                    [this] {
                        pollfd watched{m_notices.get(), POLLIN, 0};
                        if (::poll(&watched, 1, 0) > 0 && (watched.revents & POLLIN) != 0)
                            take();
                    });
}

void SyscallBroker::setCall(const CurrentCall &call)
{
    if (m_files)
        m_files->journal().setCall(call);
}

void SyscallBroker::take()
{
    // It fails if the caller was interrupted, or has died.
    if (seccomp_notif notice{}; ::ioctl(m_notices.get(), SECCOMP_IOCTL_NOTIF_RECV, &notice) == 0)
        m_taken.emplace_back(m_notices.get(), notice);
}

bool SyscallBroker::answerOne()
{
    if (m_taken.empty())
        return false;
    const PausedCall call = m_taken.front();
    m_taken.pop_front();
    if (const FileCall::Shape *shape = m_files ? FileCall::shapeOf(call.number()) : nullptr) {
        m_files->serve(*shape, call);
    } else if (call.number() == SYS_connect) {
        prepareConnection(call);
        call.proceed();
    } else if (call.number() == SYS_execve && m_mayStartPrograms) {
        // Landlock decides which.
        const std::string path = call.textAt(call.argument(0));
        tell(AccessAttempt{.kind = AccessAttempt::Kind::Execute, .path = path.substr(0, path.find('\0'))});
        call.proceed();
    } else {
        tell(AccessAttempt{.kind = AccessAttempt::Kind::Subprocess});
        call.finish(EPERM);
    }
    return true;
}

int SyscallBroker::timeout() const
{
    return !m_taken.empty() ? 0 : m_files ? m_files->timeout() : -1;
}

void SyscallBroker::wake(bool wasQuiet)
{
    if (m_files)
        m_files->wake(wasQuiet);
}

void SyscallBroker::finish()
{
    if (m_files)
        m_files->journal().settle();
}

void SyscallBroker::prepareConnection(const PausedCall &call) const
{
    const auto endpoint = Endpoint::from(
        call.bytesAt(call.argument(1), std::min<std::size_t>(call.argument(2), sizeof(sockaddr_storage))));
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
