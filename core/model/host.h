#pragma once

#include "base/error.h"
#include "model/address.h"

namespace glovebox {

constexpr int tlsPort = 443;

/// A name or an address, in the one spelling by which it is compared, shown and looked up. Rules, DNS
/// questions, TLS handshakes and proxy requests all go through parse(), so they cannot disagree about what a
/// text means.
class Host {
public:
    static Result<Host> parse(const QString &text);
    /// Every loopback address is "localhost".
    static Host of(const Address &address);

    /// In lower case and ASCII, without a final dot or brackets.
    [[nodiscard]] const QString &text() const { return m_text; }
    /// Empty for a name.
    [[nodiscard]] const std::optional<Address> &address() const { return m_address; }
    [[nodiscard]] bool isLocal() const { return m_text == u"localhost"; }
    /// With brackets around an IPv6 address.
    [[nodiscard]] QString inUrl() const { return m_text.contains(u':') ? u'[' + m_text + u']' : m_text; }

    bool operator==(const Host &) const = default;

private:
    QString m_text;
    std::optional<Address> m_address;
};

struct Destination {
    Host host;
    int port = 0;

    [[nodiscard]] QString toString() const { return host.inUrl() + u':' + QString::number(port); }
    bool operator==(const Destination &) const = default;
};

Result<int> parsePort(const QString &text);

/// Cuts "HOST[:PORT]" in two. The port is zero if there is none.
Result<std::pair<QString, int>> splitPort(const QString &text);
Result<Destination> parseDestination(const QString &text, int defaultPort);

} // namespace glovebox
