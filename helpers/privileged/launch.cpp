// The user namespace belongs to a user id that nobody has. Had the caller been its owner, any of their
// processes could join it with every capability, which is just what a machine that forbids user namespaces
// wants to prevent. As it is, only the fixed launcher holds capabilities there, and the caller cannot trace
// it. Had root been, the kernel would charge a tool's inotify instances and pending signals to root's quotas.

#include "actions.h"
#include "child.h"
#include "protocol/linux/helper.h"
#include "protocol/linux/preparation.h"
#include "systemd.h"

#include <fcntl.h>
#include <grp.h>
#include <linux/capability.h>
#include <linux/keyctl.h>
#include <poll.h>
#include <pwd.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <syslog.h>

#include <algorithm>
#include <array>
#include <climits>
#include <linux/securebits.h>

namespace glovebox::privileged {
namespace {

/// Where the child, and then the launcher, answers with one byte: zero, or errno.
constexpr int answerDescriptor = 3;
/// The caller can stop the launcher, and must not thereby hold the helper.
constexpr std::chrono::milliseconds answerTimeout{10'000};

/// Mounts and namespaces; the loopback device and its ports; emptying the bounding set.
constexpr std::array<unsigned, 4> launcherCapabilities{CAP_SYS_ADMIN, CAP_NET_ADMIN, CAP_NET_BIND_SERVICE,
                                                       CAP_SETPCAP};

/// What a login would give the caller.
struct Identity {
    uid_t user = 0;
    gid_t group = 0;
    std::vector<gid_t> groups;
    uid_t namespaceOwner = 0;
};

struct Account {
    std::string name;
    gid_t group = 0;
};

std::optional<Account> accountOf(uid_t user)
{
    std::array<char, 16384> scratchpad{};
    passwd entry{};
    passwd *found = nullptr;
    ::getpwuid_r(user, &entry, scratchpad.data(), scratchpad.size(), &found);
    return found ? std::optional(Account{entry.pw_name, entry.pw_gid}) : std::nullopt;
}

Result<Identity> identityOf(uid_t user)
{
    constexpr std::string_view action = "look up the caller's account";
    const std::optional<Account> account = accountOf(user);
    if (!account)
        return systemFailure(action, ENOENT);
    int count = NGROUPS_MAX;
    std::vector<gid_t> groups(NGROUPS_MAX);
    if (::getgrouplist(account->name.c_str(), account->group, groups.data(), &count) < 0)
        return systemFailure(action, E2BIG);
    groups.resize(static_cast<std::size_t>(count));
    TRY_ASSIGN(const std::string userMap, readSmallFile(AT_FDCWD, "/proc/self/uid_map"));
    // Whoever could act as the owner would have every right over the sandbox.
    const uid_t owner = namespaceOwnerFor(user, userMap);
    if (accountOf(owner) || isSubordinateId(owner, readSmallFile(AT_FDCWD, "/etc/subuid").value_or("")))
        return fail({ErrorCode::Refused,
                     "An account has the user id " + std::to_string(owner) + ", which the helper needs.",
                     {}});
    return Identity{user, account->group, std::move(groups), owner};
}

// The next four run in the child of a process with threads, so they make system calls and nothing else.

bool keepOnlyAnswerDescriptor(int socket)
{
    if (::dup2(socket, answerDescriptor) < 0 || ::fcntl(answerDescriptor, F_SETFD, 0) < 0)
        return false;
    const int nothing = ::open("/dev/null", O_RDWR); // NOLINT(android-cloexec-open): to be inherited
    return nothing >= 0 && ::dup2(nothing, STDIN_FILENO) >= 0 && ::dup2(nothing, STDOUT_FILENO) >= 0
           && ::dup2(nothing, STDERR_FILENO) >= 0 && ::close_range(answerDescriptor + 1, ~0U, 0) == 0;
}

/// Only ambient capabilities survive when a user other than root executes a program.
bool passCapabilitiesOn()
{
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> words{};
    for (const unsigned capability : launcherCapabilities) {
        auto &word = words[CAP_TO_INDEX(capability)];
        word.permitted = word.inheritable |= 1U << (capability % 32);
    }
    return ::syscall(SYS_capset, &header, words.data()) == 0
           && std::ranges::all_of(launcherCapabilities, [](unsigned long capability) {
                  return ::prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, capability, 0, 0) == 0;
              });
}

bool becomeCaller(const Identity &caller)
{
    // The groups come first: inside the namespace, most of them have no number.
    char byte = 0;
    if (::setgroups(caller.groups.size(), caller.groups.data()) < 0
        || ::setresgid(caller.group, caller.group, caller.group) < 0)
        return false;
    // It keeps its capabilities, with which it may create what users may not. The namespace clears that bit.
    const uid_t owner = caller.namespaceOwner;
    if (::prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP) < 0 || ::setresuid(owner, owner, owner) < 0
        || ::unshare(CLONE_NEWUSER) < 0)
        return false;
    // The parent now maps the caller and makes the scope.
    if (::write(answerDescriptor, &byte, 1) != 1 || ::read(answerDescriptor, &byte, 1) != 1
        || ::setresuid(caller.user, caller.user, caller.user) < 0)
        return false;
    // The session's keyring would be root's. A kernel may have no keyrings at all.
    return ::syscall(SYS_keyctl, KEYCTL_JOIN_SESSION_KEYRING, nullptr) >= 0 || errno == ENOSYS;
}

[[noreturn]] void becomeLauncher(int socket, const Identity &caller, const char *const *command)
{
    const std::array<char *, 1> noEnvironment{nullptr};
    if (keepOnlyAnswerDescriptor(socket) && ::setsid() >= 0 && ::chdir("/") == 0 && becomeCaller(caller)
        && passCapabilitiesOn() && ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0)
        ::execve(command[0], const_cast<char *const *>(command), noEnvironment.data());
    const auto cause = static_cast<unsigned char>(errno != 0 ? errno : EIO);
    ::send(answerDescriptor, &cause, 1, MSG_NOSIGNAL);
    ::_exit(1);
}

Result<> awaitAnswerByte(const Descriptor &socket, std::string_view action)
{
    pollfd watched{socket.get(), POLLIN, 0};
    if (retrying([&] { return ::poll(&watched, 1, static_cast<int>(answerTimeout.count())); }) <= 0)
        return systemFailure(action, ETIMEDOUT);
    unsigned char cause = 0;
    if (::read(socket.get(), &cause, 1) != 1)
        return systemFailure(action, ESRCH);
    if (cause != 0)
        return systemFailure(action, cause);
    return {};
}

Result<> mapCaller(pid_t child, const Identity &caller)
{
    const std::string folder = "/proc/" + std::to_string(child) + '/';
    const auto toItself = [](unsigned id) { return std::to_string(id) + ' ' + std::to_string(id) + " 1"; };
    // The system bus is spared when memory runs out, and its children may have inherited that.
    TRY(writeControlFile(AT_FDCWD, folder + "oom_score_adj", "0"));
    TRY(writeControlFile(AT_FDCWD, folder + "setgroups", "deny"));
    TRY(writeControlFile(AT_FDCWD, folder + "uid_map", toItself(caller.user)));
    return writeControlFile(AT_FDCWD, folder + "gid_map", toItself(caller.group));
}

/// Where there is a systemd, no scope means no run: it would stay in the system bus's cgroup, beyond the
/// limits that its user has.
Result<> giveScope(pid_t child, const LaunchRequest &request)
{
    if (!isBootedWithSystemd())
        return {};
    TRY_ASSIGN(const Systemd systemd, Systemd::connect(systemBus));
    return systemd.start({child, request.cpuWeight, request.caller});
}

} // namespace

Result<> startLauncher(const std::string &launcher, const LaunchRequest &request)
{
    // Launchers of earlier requests that have ended since.
    while (::waitpid(-1, nullptr, WNOHANG) > 0) {
    }

    TRY_ASSIGN(const Identity caller, identityOf(request.caller));
    struct stat hostNamespace{};
    TRY(check(::stat("/proc/self/ns/user", &hostNamespace), "identify the host's user namespace"));
    const std::string hostNumber = std::to_string(hostNamespace.st_ino);
    const std::array<const char *, 5> command{launcher.c_str(), connectOption, request.runId.c_str(),
                                              hostNumber.c_str(), nullptr};

    std::array<int, 2> ends{};
    TRY(check(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "create a channel"));
    const Descriptor ours(ends[0]);
    Descriptor theirs(ends[1]);
    const pid_t id = ::fork();
    if (id == 0)
        becomeLauncher(theirs.get(), caller, command.data());
    TRY(check(id, "create a process"));
    Child child(id);
    theirs.reset();

    TRY(awaitAnswerByte(ours, "create a user namespace"));
    TRY(mapCaller(id, caller));
    TRY(giveScope(id, request));
    TRY(check(::send(ours.get(), "", 1, MSG_NOSIGNAL), "start the launcher"));
    TRY(awaitAnswerByte(ours, "connect a launcher to a run of the caller's"));
    child.release();
    ::syslog(LOG_AUTHPRIV | LOG_INFO, "Set up run %s for user %u as process %d", request.runId.c_str(),
             request.caller, id);
    return {};
}

} // namespace glovebox::privileged
