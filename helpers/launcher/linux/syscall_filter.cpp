#include "syscall_filter.h"

#include "protocol/posix/system_error.h"

#include <linux/filter.h>
#include <linux/netlink.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <algorithm>
#include <memory>

namespace glovebox::launcher {
namespace {

constexpr std::array refusedCalls{
    // Changing the namespaces or the mounts would undo the sandbox.
    "unshare", "setns", "mount", "umount2", "pivot_root", "chroot", "open_tree", "move_mount", "fsopen",
    "fsconfig", "fsmount", "fspick", "mount_setattr",
    // A file handle reaches a file without its path.
    "open_by_handle_at",
    // Reading or steering another process.
    "ptrace", "process_vm_readv", "process_vm_writev", "process_madvise", "pidfd_getfd", "kcmp",
    // The user's keyrings belong to no namespace.
    "add_key", "request_key", "keyctl",
    // Large parts of the kernel that exploits favour and servers do not use.
    "bpf", "perf_event_open", "userfaultfd", "fanotify_init",
    // The machine as a whole. No capability is left for these, and the filter keeps them from even starting.
    "init_module", "finit_module", "delete_module", "kexec_load", "kexec_file_load", "reboot", "swapon",
    "swapoff", "acct", "quotactl", "quotactl_fd", "syslog", "settimeofday", "clock_settime", "vhangup",
    "iopl", "ioperm", "modify_ldt", "uselib", "lookup_dcookie"};

/// Their arguments lie in memory, where a filter cannot look. Told that the kernel lacks them, libraries fall
/// back on calls that it can judge.
constexpr std::array absentCalls{"clone3", "io_uring_setup", "io_uring_enter", "io_uring_register"};

/// mseal. The lists above were drawn up from the calls up to this number, so later ones do not exist here.
constexpr unsigned lastReviewedCall = 462;

/// Arguments of type int: the kernel ignores the upper half of the register, so a comparison must too.
constexpr scmp_datum_t intBits = 0xffff'ffff;

class Filter {
public:
    Filter()
    {
        // A call through another ABI, such as 32-bit x86's, has other numbers and would match no rule.
        note(m_context ? ::seccomp_attr_set(m_context.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ERRNO(ENOSYS))
                       : -ENOMEM);
    }

    void refuse(const char *call, unsigned error, std::initializer_list<scmp_arg_cmp> conditions = {})
    {
        note(::seccomp_rule_add_array(m_context.get(), SCMP_ACT_ERRNO(error),
                                      ::seccomp_syscall_resolve_name(call),
                                      static_cast<unsigned>(conditions.size()), conditions.begin()));
    }

    Result<> load()
    {
        if (m_firstError == 0)
            note(::seccomp_load(m_context.get()));
        if (m_firstError != 0)
            return systemFailure("load the system-call filter", m_firstError);
        return {};
    }

private:
    void note(int result)
    {
        if (m_firstError == 0 && result < 0)
            m_firstError = -result;
    }

    std::unique_ptr<void, decltype(&::seccomp_release)> m_context{::seccomp_init(SCMP_ACT_ALLOW),
                                                                  &::seccomp_release};
    int m_firstError = 0;
};

scmp_arg_cmp masked(unsigned argument, scmp_datum_t mask, scmp_datum_t value)
{
    return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

void refuseUnusualSockets(Filter &filter)
{
    // Others, such as AF_VSOCK and AF_BLUETOOTH, are not held by a network namespace.
    constexpr std::array<scmp_datum_t, 4> usual{AF_UNIX, AF_INET, AF_INET6, AF_NETLINK};
    for (scmp_datum_t family = 0; family < usual.back(); ++family) {
        if (std::ranges::find(usual, family) == usual.end())
            filter.refuse("socket", EAFNOSUPPORT, {{0, SCMP_CMP_EQ, family, 0}});
    }
    filter.refuse("socket", EAFNOSUPPORT, {{0, SCMP_CMP_GT, usual.back(), 0}});
    // The C library lists the network devices through this one netlink protocol.
    filter.refuse("socket", EAFNOSUPPORT,
                  {{0, SCMP_CMP_EQ, AF_NETLINK, 0}, {2, SCMP_CMP_NE, NETLINK_ROUTE, 0}});
    filter.refuse("socketpair", EAFNOSUPPORT, {{0, SCMP_CMP_NE, AF_UNIX, 0}});
}

void refuseDangerousCalls(Filter &filter)
{
    for (const char *call : refusedCalls)
        filter.refuse(call, EPERM);
    for (const char *call : absentCalls)
        filter.refuse(call, ENOSYS);
    // With no capability, a new user namespace is the only way to any other.
    filter.refuse("clone", EPERM, {masked(0, CLONE_NEWUSER, CLONE_NEWUSER)});
    // Typing into a terminal.
    filter.refuse("ioctl", EPERM, {masked(1, intBits, TIOCSTI)});
    filter.refuse("ioctl", EPERM, {masked(1, intBits, TIOCLINUX)});
    refuseUnusualSockets(filter);
}

void refuseSubprocesses(Filter &filter, const ExecKey &key)
{
    for (const char *call : {"fork", "vfork", "execveat"})
        filter.refuse(call, EPERM);
    filter.refuse("clone", EPERM, {masked(0, CLONE_THREAD, 0)});
    filter.refuse("execve", EPERM, {{3, SCMP_CMP_NE, key[0], 0}});
    filter.refuse("execve", EPERM, {{4, SCMP_CMP_NE, key[1], 0}});
}

/// libseccomp has no rule for a range of calls, so this one is a filter of its own.
Result<> refuseUnreviewedCalls()
{
    std::array<sock_filter, 4> program{{
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, lastReviewedCall, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    }};
    const sock_fprog filter{program.size(), program.data()};
    return check(::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &filter), "load the system-call filter");
}

std::vector<const char *> nullTerminated(const std::vector<std::string> &words)
{
    std::vector<const char *> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), &std::string::c_str);
    return pointers;
}

} // namespace

Result<ExecKey> applySeccomp(const LaunchPlan &plan)
{
    ExecKey key{};
    TRY(check(::getrandom(key.data(), sizeof key, 0), "draw a random key"));

    Filter filter;
    refuseDangerousCalls(filter);
    if (!plan.subprocess)
        refuseSubprocesses(filter, key);
    TRY(refuseUnreviewedCalls());
    TRY(filter.load());
    return key;
}

Failure execute(const LaunchPlan &plan, const ExecKey &key)
{
    const auto arguments = nullTerminated(plan.command);
    const auto environment = nullTerminated(plan.environment);
    ::syscall(SYS_execve, arguments.front(), arguments.data(), environment.data(), key[0], key[1]);
    const int cause = errno;
    Failure failure = systemFailure("start " + plan.command.front(), cause);
    failure.value().remedy =
        "Check that it is a program for this machine, and that the folders which hold its "
        "libraries are granted.";
    return failure;
}

} // namespace glovebox::launcher
