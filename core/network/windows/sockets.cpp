#include "network/sockets.h"

#include "protocol/windows/system.h"

#include <QtEndian>

#include <ws2tcpip.h>

#include <iphlpapi.h>

#include <cstring>

namespace glovebox::sockets {
namespace {

SOCKADDR_INET toSystem(const Address &address, int port)
{
    SOCKADDR_INET converted{};
    const auto number = qToBigEndian(static_cast<std::uint16_t>(port));
    if (const std::optional<std::uint32_t> v4 = address.toV4()) {
        converted.Ipv4 = {.sin_family = AF_INET, .sin_port = number};
        converted.Ipv4.sin_addr.s_addr = qToBigEndian(*v4);
    } else {
        converted.Ipv6 = {.sin6_family = AF_INET6, .sin6_port = number};
        std::memcpy(&converted.Ipv6.sin6_addr, address.bytes.data(), address.bytes.size());
    }
    return converted;
}

sockaddr *generic(SOCKADDR_INET &address)
{
    return reinterpret_cast<sockaddr *>(&address);
}

SOCKADDR_INET localAddressOf(const Descriptor &socket)
{
    SOCKADDR_INET local{};
    int size = sizeof local;
    ::getsockname(socketOf(socket), generic(local), &size);
    return local;
}

template<typename Value>
void setOption(const Descriptor &socket, int level, int option, const Value &value)
{
    ::setsockopt(socketOf(socket), level, option, reinterpret_cast<const char *>(&value), sizeof value);
}

Descriptor neverWaiting(SOCKET socket)
{
    u_long yes = 1;
    ::ioctlsocket(socket, static_cast<long>(FIONBIO), &yes);
    return Descriptor(static_cast<int>(socket));
}

qsizetype outcomeOf(int count)
{
    return count >= 0 ? count : ::WSAGetLastError() == WSAEWOULDBLOCK ? notNow : broken;
}

bool wasShutDown(const WSAPOLLFD &watched)
{
    char byte = 0;
    return ::recv(watched.fd, &byte, 1, MSG_PEEK) < 0 && ::WSAGetLastError() == WSAESHUTDOWN;
}

/// False if the time ran out. Shutting a socket down does not end a wait for it here, so this looks up now
/// and then.
bool awaitAny(std::span<WSAPOLLFD> watched, QDeadlineTimer deadline)
{
    constexpr qint64 sliceMillis = 200;
    do {
        const qint64 millis =
            deadline.isForever() ? sliceMillis : std::min(deadline.remainingTime(), sliceMillis);
        if (::WSAPoll(watched.data(), static_cast<ULONG>(watched.size()), static_cast<int>(millis)) != 0) {
            // A peer that has only ended its own output is reported at once, also to one who waits for room
            // to write.
            const auto isNoNews = [](const WSAPOLLFD &each) {
                return each.revents == 0 || (each.revents == POLLHUP && (each.events & POLLRDNORM) == 0);
            };
            if (std::ranges::all_of(watched, isNoNews))
                ::Sleep(1);
            return true;
        }
        if (const auto ended = std::ranges::find_if(watched, wasShutDown); ended != watched.end()) {
            ended->revents = POLLHUP;
            return true;
        }
    } while (!deadline.hasExpired());
    return false;
}

bool awaitReady(const Descriptor &socket, short events, QDeadlineTimer deadline)
{
    WSAPOLLFD watched{socketOf(socket), events, 0};
    return awaitAny({&watched, 1}, deadline);
}

} // namespace

Accepted accept(const Descriptor &listener)
{
    const SOCKET accepted = ::WSAAccept(socketOf(listener), nullptr, nullptr, nullptr, 0);
    if (accepted == INVALID_SOCKET)
        return {};
    // It has inherited the event loop's interest in its listener.
    ::WSAEventSelect(accepted, nullptr, 0);
    Descriptor socket = neverWaiting(accepted);
    ::SetHandleInformation(handleOf(socket.get()), HANDLE_FLAG_INHERIT, 0);
    SOCKADDR_INET local = localAddressOf(socket);
    return {std::move(socket), Address::of(generic(local)).value_or(Address()), ::ntohs(local.Ipv4.sin_port)};
}

Result<Descriptor> listen(const Address &address, int port)
{
    SOCKADDR_INET local = toSystem(address, port);
    Descriptor socket = create(address);
    // Or another program could bind the same port, and be handed the tool's connections.
    setOption(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, BOOL{TRUE});
    if (!socket || ::bind(socketOf(socket), generic(local), sizeof local) != 0
        || ::listen(socketOf(socket), SOMAXCONN) != 0) {
        const QString reason = qt_error_string(::WSAGetLastError());
        return fail(ErrorCode::System,
                    Tr::tr("Port %1 cannot be offered on %2: %3.")
                        .arg(QString::number(port), address.toString(), reason),
                    Tr::tr("Stop what uses it, which may be another run of this tool."));
    }
    return socket;
}

int portOf(const Descriptor &socket)
{
    return ::ntohs(localAddressOf(socket).Ipv4.sin_port);
}

Descriptor create(const Address &address)
{
    startSockets();
    return neverWaiting(::WSASocketW(address.toV4() ? AF_INET : AF_INET6, SOCK_STREAM, 0, nullptr, 0,
                                     WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT));
}

Result<> connect(const Descriptor &socket, const Address &address, int port, QDeadlineTimer deadline)
{
    SOCKADDR_INET remote = toSystem(address, port);
    int error = ::connect(socketOf(socket), generic(remote), sizeof remote) == 0 ? 0 : ::WSAGetLastError();
    if (error == WSAEWOULDBLOCK) {
        error = WSAETIMEDOUT;
        if (int size = sizeof error; awaitReady(socket, POLLWRNORM, deadline))
            ::getsockopt(socketOf(socket), SOL_SOCKET, SO_ERROR, reinterpret_cast<char *>(&error), &size);
    }
    if (error != 0) {
        return fail(ErrorCode::System,
                    Tr::tr("%1 did not answer on port %2: %3.")
                        .arg(address.toString(), QString::number(port), qt_error_string(error)),
                    Tr::tr("Check that the server is running and can be reached from this computer."));
    }
    return {};
}

bool readMore(const Descriptor &socket, QByteArray &bytes, QDeadlineTimer deadline)
{
    std::array<char, 4096> block{};
    const qsizetype count = awaitReady(socket, POLLRDNORM, deadline) ? receiveSome(socket, block) : 0;
    bytes.append(block.data(), std::max<qsizetype>(count, 0));
    return count > 0;
}

bool writeAll(const Descriptor &socket, QByteArrayView bytes, QDeadlineTimer deadline)
{
    while (!bytes.isEmpty() && awaitReady(socket, POLLWRNORM, deadline)) {
        const qsizetype count = sendSome(socket, bytes);
        if (count == broken)
            break;
        bytes = bytes.sliced(std::max<qsizetype>(count, 0));
    }
    return bytes.isEmpty();
}

qsizetype receiveSome(const Descriptor &socket, std::span<char> room)
{
    return outcomeOf(::recv(socketOf(socket), room.data(), static_cast<int>(room.size()), 0));
}

qsizetype sendSome(const Descriptor &socket, QByteArrayView bytes)
{
    // Windows takes all that it is given, however far behind the peer is.
    constexpr qsizetype most = qsizetype{256} * 1024;
    return outcomeOf(
        ::send(socketOf(socket), bytes.data(), static_cast<int>(std::min(bytes.size(), most)), 0));
}

bool awaitEither(Interest &first, Interest &second, QDeadlineTimer deadline)
{
    const auto awaited = [](const Interest &interest) {
        const int events = (interest.input ? POLLRDNORM : 0) | (interest.output ? POLLWRNORM : 0);
        return WSAPOLLFD{socketOf(interest.socket), static_cast<short>(events), 0};
    };
    std::array watched{awaited(first), awaited(second)};
    // One that is left in would report a peer's close again and again.
    const std::size_t start = watched[0].events == 0 ? 1 : 0;
    const std::size_t end = watched[1].events == 0 ? 1 : 2;
    const bool isInTime = awaitAny(std::span(watched).subspan(start, end - start), deadline);
    first.hasInput = first.input && (watched[0].revents & ~POLLWRNORM) != 0;
    second.hasInput = second.input && (watched[1].revents & ~POLLWRNORM) != 0;
    return isInTime;
}

void sendAtOnce(const Descriptor &socket)
{
    setOption(socket, IPPROTO_TCP, TCP_NODELAY, BOOL{TRUE});
}

void endOutput(const Descriptor &socket)
{
    ::shutdown(socketOf(socket), SD_SEND);
}

bool peerHasClosed(const Descriptor &socket)
{
    WSAPOLLFD watched{socketOf(socket), POLLRDNORM, 0};
    return ::WSAPoll(&watched, 1, 0) > 0 && (watched.revents & (POLLHUP | POLLERR)) != 0;
}

void shutDown(const Descriptor &socket)
{
    ::shutdown(socketOf(socket), SD_BOTH);
}

void resetOnClose(const Descriptor &socket)
{
    setOption(socket, SOL_SOCKET, SO_LINGER, linger{.l_onoff = 1, .l_linger = 0});
}

void answerDatagrams(const Descriptor &socket, const std::function<QByteArray(QByteArrayView)> &answer)
{
    std::array<char, 1024> packet{};
    SOCKADDR_INET sender{};
    int size = sizeof sender;
    const int count = ::recvfrom(socketOf(socket), packet.data(), packet.size(), 0, generic(sender), &size);
    if (const QByteArray reply = count < 0 ? QByteArray() : answer({packet.data(), count}); !reply.isEmpty())
        ::sendto(socketOf(socket), reply.data(), static_cast<int>(reply.size()), 0, generic(sender), size);
}

Result<QList<Address>> lookUp(const Host &host)
{
    if (host.isLocal())
        return QList<Address>{*host.address(), *Address::parse(u"::1"_s)};
    if (host.address())
        return QList<Address>{*host.address()};

    startSockets();
    const addrinfo hints{.ai_socktype = SOCK_STREAM};
    addrinfo *first = nullptr;
    if (const int error = ::getaddrinfo(host.text().toLatin1().constData(), nullptr, &hints, &first)) {
        return fail(ErrorCode::NotFound,
                    Tr::tr("%1 could not be looked up: %2.").arg(host.text(), qt_error_string(error)),
                    Tr::tr("Check the name, and this computer's network."));
    }
    QList<Address> addresses;
    for (const addrinfo *entry = first; entry; entry = entry->ai_next) {
        if (const std::optional<Address> address = Address::of(entry->ai_addr))
            addresses.append(*address);
    }
    ::freeaddrinfo(first);
    return addresses;
}

Result<QList<Address>> ownAddresses()
{
    MIB_UNICASTIPADDRESS_TABLE *table = nullptr;
    if (const DWORD error = ::GetUnicastIpAddressTable(AF_UNSPEC, &table))
        return systemFailure("list this computer's addresses", error);
    const Owned<void, ::FreeMibTable> owned(table);
    QList<Address> addresses;
    for (MIB_UNICASTIPADDRESS_ROW &row : std::span(&table->Table[0], table->NumEntries)) {
        if (const std::optional<Address> address = Address::of(generic(row.Address)))
            addresses.append(*address);
    }
    return addresses;
}

} // namespace glovebox::sockets
