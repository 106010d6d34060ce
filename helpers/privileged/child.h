#pragma once

#include "protocol/posix/system_error.h"

#include <sys/wait.h>

#include <csignal>

namespace glovebox::privileged {

/// A process that we forked. It is killed with this object, unless it was collected or released.
class Child {
public:
    explicit Child(pid_t id)
        : m_id(id)
    {
    }
    Child(const Child &) = delete;
    Child(Child &&) = delete;
    Child &operator=(const Child &) = delete;
    Child &operator=(Child &&) = delete;
    ~Child()
    {
        if (m_id > 0 && ::kill(m_id, SIGKILL) == 0)
            collect();
    }

    void release() { m_id = 0; }

    /// Waits for its end, and tells whether it succeeded.
    bool collect()
    {
        int status = -1;
        retrying([&] { return ::waitpid(m_id, &status, 0); });
        release();
        return status == 0;
    }

private:
    pid_t m_id;
};

} // namespace glovebox::privileged
