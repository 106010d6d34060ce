#pragma once

#include <linux/seccomp.h>
#include <sys/types.h>

#include <string>

namespace glovebox::launcher {

/// A system call of the tool's that is waiting for init's answer. Another of the tool's threads can change
/// its memory at any time. So what is read here may decide only a call that init carries out itself, from the
/// copy.
class PausedCall {
public:
    PausedCall(int listener, const seccomp_notif &notice)
        : m_listener(listener)
        , m_notice(notice)
    {
    }

    [[nodiscard]] int number() const { return m_notice.data.nr; }
    [[nodiscard]] pid_t thread() const { return static_cast<pid_t>(m_notice.pid); }
    [[nodiscard]] unsigned long long argument(int index) const { return m_notice.data.args[index]; }
    /// It is shorter, or empty, where the memory cannot be read.
    [[nodiscard]] std::string bytesAt(unsigned long long address, std::size_t size) const;
    /// Likewise, and it ends with the first NUL.
    [[nodiscard]] std::string textAt(unsigned long long address) const;
    [[nodiscard]] bool write(unsigned long long address, const void *bytes, std::size_t size) const;
    /// False once its thread has been killed.
    [[nodiscard]] bool isWaiting() const;

    // The answers.
    void proceed() const;
    /// With success, if `error` is zero.
    void finish(int error) const;
    void finishWithDescriptor(int descriptor, bool closesOnExec) const;

private:
    int m_listener;
    seccomp_notif m_notice;
};

} // namespace glovebox::launcher
