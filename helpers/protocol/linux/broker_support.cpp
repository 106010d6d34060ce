#include "protocol/broker_support.h"

#include "protocol/posix/system_error.h"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

namespace glovebox {
namespace {

long loadWithListener(const sock_fprog *filter)
{
    return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                     SECCOMP_FILTER_FLAG_NEW_LISTENER | seccompWaitKillably, filter);
}

/// A process can have one listener among all its filters, and only trying tells whether it has.
bool hasListener()
{
    const pid_t child = ::fork();
    if (child == 0) {
        sock_filter allow = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
        const sock_fprog filter{1, &allow};
        ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
        ::_exit(loadWithListener(&filter) < 0 && errno == EBUSY ? 1 : 0);
    }
    int status = 0;
    return child > 0 && retrying([&] { return ::waitpid(child, &status, 0); }) == child && WIFEXITED(status)
           && WEXITSTATUS(status) == 1;
}

} // namespace

std::string whyFilesCannotBeBrokered()
{
    // The kernel looks at the flags before it finds that there is no filter.
    if (loadWithListener(nullptr) < 0 && errno == EINVAL)
        return "This kernel is older than Linux 5.19.";
    if (readSmallFile(AT_FDCWD, "/proc/sys/kernel/yama/ptrace_scope").value_or("0") >= "2")
        return "kernel.yama.ptrace_scope is above 1.";
    if (::prctl(PR_GET_SECCOMP) == SECCOMP_MODE_FILTER && hasListener())
        return "Another program already listens to this process's system calls.";
    return {};
}

} // namespace glovebox
