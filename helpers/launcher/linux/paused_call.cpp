#include "paused_call.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/uio.h>

#include <cerrno>
#include <climits>

namespace glovebox::launcher {
namespace {

iovec inOtherProcess(unsigned long long address, std::size_t size)
{
    return {reinterpret_cast<void *>(address), size}; // NOLINT(performance-no-int-to-ptr)
}

} // namespace

std::string PausedCall::bytesAt(unsigned long long address, std::size_t size) const
{
    std::string bytes(size, '\0');
    const iovec here{bytes.data(), size};
    const iovec there = inOtherProcess(address, size);
    const ssize_t count = ::process_vm_readv(thread(), &here, 1, &there, 1, 0);
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    return bytes;
}

std::string PausedCall::textAt(unsigned long long address) const
{
    constexpr std::size_t usualPath = 256;
    std::string bytes = bytesAt(address, usualPath);
    if (bytes.find('\0') == std::string::npos)
        bytes = bytesAt(address, PATH_MAX);
    if (const std::size_t end = bytes.find('\0'); end != std::string::npos)
        bytes.resize(end + 1);
    return bytes;
}

bool PausedCall::write(unsigned long long address, const void *bytes, std::size_t size) const
{
    const iovec here{const_cast<void *>(bytes), size};
    const iovec there = inOtherProcess(address, size);
    return isWaiting() && ::process_vm_writev(thread(), &here, 1, &there, 1, 0) == static_cast<ssize_t>(size);
}

bool PausedCall::isWaiting() const
{
    return ::ioctl(m_listener, SECCOMP_IOCTL_NOTIF_ID_VALID, &m_notice.id) == 0;
}

void PausedCall::proceed() const
{
    seccomp_notif_resp answer{.id = m_notice.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    ::ioctl(m_listener, SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

void PausedCall::finish(int error) const
{
    seccomp_notif_resp answer{.id = m_notice.id, .error = -error};
    ::ioctl(m_listener, SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

void PausedCall::finishWithDescriptor(int descriptor, bool closesOnExec) const
{
    seccomp_notif_addfd handed{.id = m_notice.id,
                               .flags = SECCOMP_ADDFD_FLAG_SEND,
                               .srcfd = static_cast<unsigned>(descriptor),
                               .newfd_flags = closesOnExec ? unsigned{O_CLOEXEC} : 0U};
    // It fails, for one, if the tool has no room for another descriptor.
    if (::ioctl(m_listener, SECCOMP_IOCTL_NOTIF_ADDFD, &handed) < 0)
        finish(errno);
}

} // namespace glovebox::launcher
