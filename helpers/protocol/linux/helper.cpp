#include "protocol/linux/helper.h"

#include "protocol/posix/system_error.h"

#include <sstream>
#include <sys/socket.h>
#include <sys/un.h>

namespace glovebox {
namespace {

int atRendezvous(int (*call)(int, const sockaddr *, socklen_t), int socket, std::string_view runId)
{
    const std::string name = "glovebox/" + std::to_string(::geteuid()) + '/' + std::string(runId);
    sockaddr_un address{.sun_family = AF_UNIX};
    const std::size_t length = name.copy(&address.sun_path[1], sizeof address.sun_path - 1);
    return call(socket, reinterpret_cast<const sockaddr *>(&address),
                static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + 1 + length));
}

} // namespace

bool isRunId(std::string_view text)
{
    return !text.empty() && text.size() <= 32
           && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

uid_t namespaceOwnerFor(uid_t caller, const std::string &userMap)
{
    const uid_t own = 0x7fff'0000 + caller % 0xffff;
    std::istringstream ranges(userMap);
    for (std::uint64_t first = 0, outside = 0, count = 0; ranges >> first >> outside >> count;) {
        if (own >= first && own < first + count)
            return own;
    }
    // A container has the first 65,536 ids, of which few are free.
    return 65'520 + caller % 12;
}

bool isSubordinateId(uid_t id, const std::string &ranges)
{
    std::istringstream lines(ranges);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream numbers(line.substr(line.find(':') + 1));
        std::uint64_t first = 0;
        std::uint64_t count = 0;
        if (char colon = 0; numbers >> first >> colon >> count && id >= first && id < first + count)
            return true;
    }
    return false;
}

Result<Descriptor> listenForLauncher(std::string_view runId)
{
    constexpr std::string_view action = "listen for the launcher";
    TRY_ASSIGN(Descriptor socket,
               own(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), action));
    TRY(check(atRendezvous(::bind, socket.get(), runId), action));
    TRY(check(::listen(socket.get(), SOMAXCONN), action));
    return socket;
}

Descriptor connectToSupervisor(std::string_view runId)
{
    Descriptor socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    if (!socket || atRendezvous(::connect, socket.get(), runId) < 0)
        return {};
    if (!peerOfThisUser(socket.get())) {
        errno = EACCES;
        return {};
    }
    return socket;
}

std::optional<pid_t> peerOfThisUser(int socket)
{
    ucred peer{};
    socklen_t size = sizeof peer;
    if (::getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) < 0 || peer.uid != ::geteuid()
        || peer.pid <= 0)
        return std::nullopt;
    return peer.pid;
}

std::string cgroupNameOf(std::int64_t launcher)
{
    return "glovebox-" + std::to_string(launcher);
}

} // namespace glovebox
