#pragma once

#include "base/literals.h"

#include <array>
#include <optional>

struct sockaddr;

namespace glovebox {

/// An IP address. IPv4 is held in its IPv6-mapped form, so that no address has two values.
struct Address {
    enum class Scope : std::uint8_t {
        Public,
        Loopback,
        Private,
        LinkLocal,
        Special, ///< Multicast, broadcast, unspecified, for documentation, or reserved.
    };

    std::array<std::uint8_t, 16> bytes{};

    /// Only the standard forms: not "127.1", "2130706433" or "0177.0.0.1".
    static std::optional<Address> parse(const QString &text);
    static Address fromV4(std::uint32_t number);
    /// Nothing if it is null, or not of an IP family.
    static std::optional<Address> of(const sockaddr *generic);

    [[nodiscard]] std::optional<std::uint32_t> toV4() const;
    [[nodiscard]] QString toString() const;
    /// An IPv6 address that is translated to an IPv4 one has the scope of that.
    [[nodiscard]] Scope scope() const;

    auto operator<=>(const Address &) const = default;
};

} // namespace glovebox
