#pragma once

#include "protocol/error.h"
#include "protocol/posix/descriptor.h"

#include <sys/socket.h>

#include <optional>

/// The sandbox's side of the network broker. It only makes sockets inside the namespace; what may pass
/// through them is the supervisor's decision.
namespace glovebox::launcher {

constexpr int namePort = 53;

/// Makes every address lead to the loopback device, where the broker can listen on any of them.
Result<> routeEverythingHere();

/// The socket that the sandbox's resolv.conf names.
Result<Descriptor> openNameSocket();

/// Where a tool is about to connect to.
class Endpoint {
public:
    /// From the bytes of a sockaddr. Empty unless it is an IPv4 or IPv6 address with a port.
    static std::optional<Endpoint> from(const std::string &bytes);

    [[nodiscard]] int port() const { return m_port; }
    [[nodiscard]] bool isLoopback() const { return m_isLoopback; }
    /// Invalid if somebody listens there already: the tool itself, or the broker.
    [[nodiscard]] Descriptor listen() const;
    [[nodiscard]] bool isVacant() const { return static_cast<bool>(bind()); }

private:
    [[nodiscard]] Descriptor bind() const;

    sockaddr_storage m_address{};
    int m_port = 0;
    bool m_isLoopback = false;
};

/// A connection to the tool's own listener on that port. Invalid if there is none.
Descriptor dialInside(int port);

} // namespace glovebox::launcher
