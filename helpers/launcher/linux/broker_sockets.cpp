#include "broker_sockets.h"

#include "protocol/posix/system_error.h"

#include <linux/rtnetlink.h>
#include <netinet/in.h>

#include <array>
#include <cstring>

namespace glovebox::launcher {
namespace {

template<typename Address>
const sockaddr *generic(const Address &address)
{
    return reinterpret_cast<const sockaddr *>(&address);
}

sockaddr_in loopbackV4(int port)
{
    return {.sin_family = AF_INET,
            .sin_port = htons(static_cast<std::uint16_t>(port)),
            .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

/// As "ip route add local default dev lo" does.
Result<> addLocalDefaultRoute(unsigned char family)
{
    constexpr std::string_view action = "add the sandbox's route";
    constexpr int loopbackIndex = 1;
    struct Request {
        nlmsghdr header;
        rtmsg route;
        rtattr attribute;
        int device;
    };
    const Request request{{.nlmsg_len = sizeof(Request),
                           .nlmsg_type = RTM_NEWROUTE,
                           .nlmsg_flags = NLM_F_REQUEST | NLM_F_ACK | NLM_F_CREATE},
                          {.rtm_family = family,
                           .rtm_table = RT_TABLE_LOCAL,
                           .rtm_protocol = RTPROT_STATIC,
                           .rtm_scope = RT_SCOPE_HOST,
                           .rtm_type = RTN_LOCAL},
                          {RTA_LENGTH(sizeof(int)), RTA_OIF},
                          loopbackIndex};
    struct {
        nlmsghdr header;
        nlmsgerr outcome;
    } reply{};
    TRY_ASSIGN(const Descriptor kernel,
               own(::socket(AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC, NETLINK_ROUTE), action));
    TRY(check(::send(kernel.get(), &request, sizeof request, 0), action));
    TRY(check(::recv(kernel.get(), &reply, sizeof reply, 0), action));
    if (reply.outcome.error != 0)
        return systemFailure(action, -reply.outcome.error);
    return {};
}

template<typename Address>
Descriptor connectAtOnce(const Address &address)
{
    Descriptor socket(::socket(generic(address)->sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0));
    // Loopback answers at once, unless the listener's queue is full. Init must not wait for that.
    const timeval timeout{.tv_sec = 0, .tv_usec = 50'000};
    ::setsockopt(socket.get(), SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    return socket && ::connect(socket.get(), generic(address), sizeof address) == 0 ? std::move(socket)
                                                                                    : Descriptor();
}

} // namespace

Result<> routeEverythingHere()
{
    // A kernel may have IPv6 switched off. Names still lead to IPv6 hosts then, through their stand-ins.
    static_cast<void>(addLocalDefaultRoute(AF_INET6));
    return addLocalDefaultRoute(AF_INET);
}

Result<Descriptor> openNameSocket()
{
    constexpr std::string_view action = "open the sandbox's name service";
    const sockaddr_in address = loopbackV4(namePort);
    TRY_ASSIGN(Descriptor socket,
               own(::socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), action));
    TRY(check(::bind(socket.get(), generic(address), sizeof address), action));
    return socket;
}

std::optional<Endpoint> Endpoint::from(const std::string &bytes)
{
    sockaddr_in v4{};
    sockaddr_in6 v6{};
    std::memcpy(&v4, bytes.data(), std::min(bytes.size(), sizeof v4));
    std::memcpy(&v6, bytes.data(), std::min(bytes.size(), sizeof v6));
    if ((v4.sin_family != AF_INET && v4.sin_family != AF_INET6) || v4.sin_port == 0)
        return std::nullopt;

    Endpoint endpoint;
    endpoint.m_port = ntohs(v4.sin_port);
    if (v6.sin6_family == AF_INET6 && IN6_IS_ADDR_V4MAPPED(&v6.sin6_addr))
        v4 = {.sin_family = AF_INET, .sin_port = v6.sin6_port, .sin_addr = {v6.sin6_addr.s6_addr32[3]}};
    // The kernel takes the unspecified address for loopback. To listen on it would take the port for all.
    if (v4.sin_family == AF_INET) {
        v4 = v4.sin_addr.s_addr == INADDR_ANY ? loopbackV4(endpoint.m_port) : v4;
        endpoint.m_isLoopback = ntohl(v4.sin_addr.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
        std::memcpy(&endpoint.m_address, &v4, sizeof v4);
    } else {
        v6.sin6_addr = IN6_IS_ADDR_UNSPECIFIED(&v6.sin6_addr) ? in6addr_loopback : v6.sin6_addr;
        endpoint.m_isLoopback = IN6_IS_ADDR_LOOPBACK(&v6.sin6_addr);
        std::memcpy(&endpoint.m_address, &v6, sizeof v6);
    }
    return endpoint;
}

Descriptor Endpoint::bind() const
{
    const int on = 1;
    Descriptor socket(::socket(m_address.ss_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    ::setsockopt(socket.get(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    ::setsockopt(socket.get(), IPPROTO_IP, IP_FREEBIND, &on, sizeof on);
    return socket && ::bind(socket.get(), generic(m_address), sizeof m_address) == 0 ? std::move(socket)
                                                                                     : Descriptor();
}

Descriptor Endpoint::listen() const
{
    Descriptor socket = bind();
    return socket && ::listen(socket.get(), SOMAXCONN) == 0 ? std::move(socket) : Descriptor();
}

Descriptor dialInside(int port)
{
    const sockaddr_in v4 = loopbackV4(port);
    if (Descriptor socket = connectAtOnce(v4))
        return socket;
    return connectAtOnce(
        sockaddr_in6{.sin6_family = AF_INET6, .sin6_port = v4.sin_port, .sin6_addr = in6addr_loopback});
}

} // namespace glovebox::launcher
