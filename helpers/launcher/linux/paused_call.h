#pragma once

#include <linux/seccomp.h>

#include <string>

namespace glovebox::launcher {

/// A system call of the tool's that is waiting for init's answer. Another of the tool's threads can change
/// what is read here before the kernel reads it, so this may explain and prepare, but never decide.
class PausedCall {
public:
    explicit PausedCall(const seccomp_notif &notice)
        : m_notice(notice)
    {
    }

    [[nodiscard]] int number() const { return m_notice.data.nr; }
    [[nodiscard]] unsigned long long argument(int index) const { return m_notice.data.args[index]; }
    /// What that argument points to. It is shorter, or empty, where the memory cannot be read.
    [[nodiscard]] std::string bytesAt(int index, std::size_t size) const;
    /// The path in that argument, made absolute against the working folder or, if `folderIndex` is not
    /// negative, the descriptor in that one. Empty if there is none.
    [[nodiscard]] std::string pathAt(int index, int folderIndex) const;

private:
    seccomp_notif m_notice;
};

} // namespace glovebox::launcher
