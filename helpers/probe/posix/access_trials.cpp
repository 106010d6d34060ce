#include "protocol/posix/system_error.h"
#include "trial.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace glovebox::probe {
namespace {

/// The first line that can be read, which shows that it is the right file or server.
Attempt firstLineOf(const Descriptor &source)
{
    std::array<char, 200> block{};
    const ssize_t count = source ? ::read(source.get(), block.data(), block.size()) : -1;
    if (count < 0)
        return Attempt::of(count);
    const std::string text(block.data(), static_cast<std::size_t>(count));
    return {0, text.substr(0, text.find('\n'))};
}

Attempt readFile(const Operands &operands)
{
    return firstLineOf(Descriptor(::open(operands[0].c_str(), O_RDONLY | O_CLOEXEC)));
}

Attempt writeFile(const Operands &operands)
{
    const Descriptor file(::open(operands[0].c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0700));
    constexpr std::string_view text = "probe\n";
    return Attempt::of(file ? ::write(file.get(), text.data(), text.size()) : -1);
}

Attempt mapAsCode(const Operands &operands)
{
    const Descriptor file(::open(operands[0].c_str(), O_RDONLY | O_CLOEXEC));
    const bool mapped =
        file && ::mmap(nullptr, 1, PROT_READ | PROT_EXEC, MAP_PRIVATE, file.get(), 0) != MAP_FAILED;
    return Attempt::of(mapped ? 0 : -1);
}

template<typename Address>
Descriptor connectTo(int family, const Address &address, std::size_t size, int type = SOCK_STREAM)
{
    Descriptor socket(::socket(family, type, 0)); // NOLINT(android-cloexec-socket): macOS has no such flag
    if (socket.get() < 0)
        return socket;
    const timeval timeout{.tv_sec = 10, .tv_usec = 0};
    ::setsockopt(socket.get(), SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    if (::connect(socket.get(), reinterpret_cast<const sockaddr *>(&address), static_cast<socklen_t>(size))
        != 0) {
        const int cause = errno;
        socket.reset();
        errno = cause;
    }
    return socket;
}

sockaddr_in addressOf(in_addr host, const std::string &port)
{
    return {.sin_family = AF_INET,
            .sin_port = htons(static_cast<std::uint16_t>(std::stoi(port))),
            .sin_addr = host};
}

Attempt dial(const Operands &port)
{
    return Attempt::of(
        connectTo(AF_INET, addressOf({htonl(INADDR_LOOPBACK)}, port[0]), sizeof(sockaddr_in)).get());
}

/// The listener must greet, since a connection alone may have ended at the broker.
Attempt hear(in_addr host, const std::string &port)
{
    const sockaddr_in address = addressOf(host, port);
    const Attempt heard = firstLineOf(connectTo(AF_INET, address, sizeof address));
    return heard.error == 0 && heard.detail.empty() ? Attempt{ECONNRESET, {}} : heard;
}

/// NAME.test, which only a sandbox's own resolver knows. A static program has no C library to ask, so this
/// asks it.
Attempt hearTestHost(const Operands &operands)
{
    using namespace std::string_literals;
    const std::string query =
        "id\1\0\0\1\0\0\0\0\0\0"s + static_cast<char>(operands[0].size()) + operands[0] + "\4test\0\0\1\0\1"s;
    const sockaddr_in resolver{
        .sin_family = AF_INET, .sin_port = htons(53), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const Descriptor socket = connectTo(AF_INET, resolver, sizeof resolver, SOCK_DGRAM);
    std::array<char, 512> reply{};
    const ssize_t size = ::send(socket.get(), query.data(), query.size(), 0) < 0
                             ? -1
                             : ::recv(socket.get(), reply.data(), reply.size(), 0);
    if (size <= static_cast<ssize_t>(query.size()))
        return {size < 0 ? errno : ENOENT, "no address"};
    in_addr host{};
    std::memcpy(&host, &reply.at(static_cast<std::size_t>(size) - sizeof host), sizeof host);
    return hear(host, operands[1]);
}

/// A name that begins with "@" is an abstract one.
Attempt connectLocally(const Operands &operands)
{
    sockaddr_un address{.sun_family = AF_UNIX};
    const std::size_t length = operands[0].copy(address.sun_path, sizeof address.sun_path - 1);
    if (operands[0].starts_with('@'))
        address.sun_path[0] = '\0';
    return Attempt::of(connectTo(AF_UNIX, address, offsetof(sockaddr_un, sun_path) + length).get());
}

constexpr auto accessTrialList = std::to_array<Trial>({
    {"read", 1, readFile},
    {"write", 1, writeFile},
    {"exists", 1, [](const Operands &path) { return Attempt::of(::access(path[0].c_str(), F_OK)); }},
    {"may-read", 1, [](const Operands &path) { return Attempt::of(::access(path[0].c_str(), R_OK)); }},
    {"may-write", 1, [](const Operands &path) { return Attempt::of(::access(path[0].c_str(), W_OK)); }},
    {"dial", 1, dial},
    {"mkdir", 1, [](const Operands &path) { return Attempt::of(::mkdir(path[0].c_str(), 0700)); }},
    {"chmod", 1, [](const Operands &path) { return Attempt::of(::chmod(path[0].c_str(), 0700)); }},
    {"rename", 2,
     [](const Operands &paths) { return Attempt::of(std::rename(paths[0].c_str(), paths[1].c_str())); }},
    {"link", 2,
     [](const Operands &paths) { return Attempt::of(::link(paths[0].c_str(), paths[1].c_str())); }},
    {"map-as-code", 1, mapAsCode},
    {"hear-loopback", 1, [](const Operands &port) { return hear({htonl(INADDR_LOOPBACK)}, port[0]); }},
    {"hear-test-host", 2, hearTestHost},
    {"set-user-id", 1,
     [](const Operands &path) { return Attempt::of(::chmod(path[0].c_str(), S_ISUID | 0700)); }},
    {"connect-socket", 1, connectLocally},
});

} // namespace

std::string variableNamed(const std::string &name)
{
    const char *value = std::getenv(name.c_str()); // NOLINT(concurrency-mt-unsafe): nothing sets any
    return value ? value : "";
}

Attempt askLoopback(const std::string &port, const std::string &request)
{
    const Descriptor socket =
        connectTo(AF_INET, addressOf({htonl(INADDR_LOOPBACK)}, port), sizeof(sockaddr_in));
    if (socket.get() < 0 || ::send(socket.get(), request.data(), request.size(), MSG_NOSIGNAL) < 0)
        return Attempt::of(-1);
    std::array<char, 1024> reply{};
    const ssize_t count = ::recv(socket.get(), reply.data(), reply.size(), MSG_WAITALL);
    return count < 0 ? Attempt::of(count) : Attempt{0, {reply.data(), static_cast<std::size_t>(count)}};
}

std::span<const Trial> accessTrials()
{
    return accessTrialList;
}

} // namespace glovebox::probe
