// An Address as text, and as the system has it. Only the header differs between systems.

#include "model/address.h"

#if __has_include(<arpa/inet.h>)
#include <arpa/inet.h>
#else
#include <ws2tcpip.h>
#endif

#include <cstring>

namespace glovebox {

std::optional<Address> Address::parse(const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    if (bytes.contains('\0'))
        return std::nullopt;
    if (in_addr v4{}; ::inet_pton(AF_INET, bytes.constData(), &v4) == 1)
        return fromV4(ntohl(v4.s_addr));
    Address address;
    return ::inet_pton(AF_INET6, bytes.constData(), address.bytes.data()) == 1 ? std::optional(address)
                                                                               : std::nullopt;
}

std::optional<Address> Address::of(const sockaddr *generic)
{
    if (generic && generic->sa_family == AF_INET)
        return fromV4(ntohl(reinterpret_cast<const sockaddr_in *>(generic)->sin_addr.s_addr));
    if (!generic || generic->sa_family != AF_INET6)
        return std::nullopt;
    Address address;
    std::memcpy(address.bytes.data(), &reinterpret_cast<const sockaddr_in6 *>(generic)->sin6_addr,
                address.bytes.size());
    return address;
}

QString Address::toString() const
{
    std::array<char, INET6_ADDRSTRLEN> text{};
    ::inet_ntop(toV4() ? AF_INET : AF_INET6, &bytes.at(toV4() ? bytes.size() - sizeof(in_addr) : 0),
                text.data(), text.size());
    return QString::fromLatin1(text.data());
}

} // namespace glovebox
