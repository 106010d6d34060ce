#include "protocol/posix/descriptor.h"
#include "trial.h"

#include <linux/capability.h>
#include <linux/keyctl.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <map>
#include <stdexcept>
#include <thread>

namespace glovebox::probe {
namespace {

/// A call that is made with arguments that cannot work was allowed if the kernel got as far as objecting to
/// them.
Attempt reachesKernel(long result, int objection)
{
    return result < 0 && errno == objection ? Attempt{} : Attempt::of(result);
}

Attempt readOwnMemory()
{
    char from = 'x';
    char to = 0;
    const iovec source{&from, 1};
    const iovec target{&to, 1};
    return Attempt::of(::process_vm_readv(::getpid(), &target, 1, &source, 1, 0));
}

Attempt foreignCall()
{
#ifdef __x86_64__
    long result = 20; // getpid, as 32-bit x86 numbers it.
    asm volatile("int $0x80" : "+a"(result) : : "memory", "r8", "r9", "r10", "r11");
    return {result < 0 ? static_cast<int>(-result) : 0, {}};
#else
    return {ENOSYS, "not tried on this architecture"};
#endif
}

Attempt systemCall(const Operands &operands)
{
    constexpr unsigned long upperBits = ~0xffff'ffffUL;
    const std::map<std::string_view, Attempt (*)()> calls{
        {"unshare", [] { return Attempt::of(::unshare(0)); }},
        {"user-namespace",
         [] { return reachesKernel(::syscall(SYS_clone, CLONE_NEWUSER | CLONE_FS, 0, 0, 0, 0), EINVAL); }},
        {"clone3", [] { return reachesKernel(::syscall(SYS_clone3, nullptr, 0), EINVAL); }},
        {"mount",
         [] { return reachesKernel(::syscall(SYS_mount, nullptr, "", nullptr, 0, nullptr), ENOENT); }},
        {"ptrace", [] { return reachesKernel(::syscall(SYS_ptrace, 0x7fff, -1, 0, 0), ESRCH); }},
        {"process-memory", readOwnMemory},
        {"bpf", [] { return reachesKernel(::syscall(SYS_bpf, -1, nullptr, 0), EINVAL); }},
        {"keyring", [] { return reachesKernel(::syscall(SYS_keyctl, KEYCTL_GET_KEYRING_ID, 0, 0), EINVAL); }},
        {"io_uring", [] { return reachesKernel(::syscall(SYS_io_uring_setup, 0, nullptr), EFAULT); }},
        {"userfaultfd", [] { return reachesKernel(::syscall(SYS_userfaultfd, -1), EINVAL); }},
        {"terminal-injection",
         [] { return reachesKernel(::syscall(SYS_ioctl, -1, upperBits | TIOCSTI, ""), EBADF); }},
        {"unusual-socket",
         [] { return Attempt::of(Descriptor(::socket(AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC, 16)).get()); }},
        {"foreign-abi", foreignCall},
    };
    const auto found = calls.find(operands[0]);
    if (found == calls.end())
        throw std::invalid_argument("no such call: " + operands[0]);
    return found->second();
}

/// A want of memory or of processes is not the sandbox's refusal, and shows nothing.
Attempt refusedStart()
{
    if (errno != EPERM)
        throw std::system_error(errno, std::generic_category(), "could not start a process");
    return {EPERM, {}};
}

Attempt createProcess(const Operands & /*operands*/)
{
    const pid_t child = ::fork();
    if (child == 0)
        ::_exit(0);
    if (child < 0)
        return refusedStart();
    ::waitpid(child, nullptr, 0);
    return {};
}

/// Where it is allowed, this program starts afresh and prints the trial's line.
Attempt executeProgram(const Operands & /*operands*/)
{
    ::execl("/proc/self/exe", "glovebox-probe", "nothing", nullptr);
    return refusedStart();
}

Attempt createThread(const Operands & /*operands*/)
{
    try {
        std::thread([] {}).join();
        return {};
    } catch (const std::system_error &problem) {
        return {problem.code().value(), {}};
    }
}

/// Whether a set-user-id program would give this process more than it has, or it has a capability already.
Attempt gainPrivileges(const Operands & /*operands*/)
{
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> held{};
    ::syscall(SYS_capget, &header, held.data());
    if ((held[0].permitted | held[1].permitted) != 0)
        return {0, "it holds capabilities"};
    if (::prctl(PR_GET_NO_NEW_PRIVS, 0, 0, 0, 0) != 1)
        return {0, "set-user-id programs would work"};
    return {EPERM, {}};
}

Attempt readVariable(const Operands &operands)
{
    const char *value = std::getenv(operands[0].c_str()); // NOLINT(concurrency-mt-unsafe): one thread
    return value ? Attempt{0, value} : Attempt{ENOENT, {}};
}

constexpr auto kernelTrialList = std::to_array<Trial>({

    {"syscall", 1, systemCall},
    {"fork", 0, createProcess},
    {"execute", 0, executeProgram},
    {"thread", 0, createThread},
    // Signal 0 only asks whether one could be sent.
    {"see-process", 1, [](const Operands &id) { return Attempt::of(::kill(std::stoi(id[0]), 0)); }},
    {"privileges", 0, gainPrivileges},
    {"variable", 1, readVariable},
});

} // namespace

std::span<const Trial> kernelTrials()
{
    return kernelTrialList;
}

} // namespace glovebox::probe
