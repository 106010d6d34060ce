#include "model/address.h"

#include <QtEndian>

#include <algorithm>

namespace glovebox {
namespace {

using enum Address::Scope;

struct Block {
    const char *first;
    int bits;
    Address::Scope scope;
};

// From IANA's registries of special-purpose addresses. The first that fits counts.
constexpr auto v4Blocks = std::to_array<Block>({
    {"127.0.0.0", 8, Loopback},
    {"10.0.0.0", 8, Private},
    {"172.16.0.0", 12, Private},
    {"192.168.0.0", 16, Private},
    {"100.64.0.0", 10, Private},
    {"198.18.0.0", 15, Private},
    {"169.254.0.0", 16, LinkLocal},
    {"0.0.0.0", 8, Special},
    {"192.0.0.0", 24, Special},
    {"192.0.2.0", 24, Special},
    {"192.88.99.0", 24, Special},
    {"198.51.100.0", 24, Special},
    {"203.0.113.0", 24, Special},
    {"224.0.0.0", 3, Special},
    {"0.0.0.0", 0, Public},
});
constexpr auto v6Blocks = std::to_array<Block>({
    {"::1", 128, Loopback},
    {"fc00::", 7, Private},
    {"fec0::", 10, Private},
    {"fe80::", 10, LinkLocal},
    {"2001::", 23, Special},
    {"2001:db8::", 32, Special},
    {"3fff::", 20, Special},
    {"2000::", 3, Public},
    {"::", 0, Special},
});

constexpr std::size_t v4Offset = 12;

bool startsWith(const Address &address, const char *first, int bits)
{
    const Address prefix = Address::parse(QLatin1String(first)).value_or(Address());
    const auto length = static_cast<std::size_t>(bits) + (prefix.toV4() ? 8 * v4Offset : 0);
    const auto whole = static_cast<std::ptrdiff_t>(length / 8);
    return std::equal(prefix.bytes.begin(), prefix.bytes.begin() + whole, address.bytes.begin())
           && (length % 8 == 0
               || (prefix.bytes.at(length / 8) ^ address.bytes.at(length / 8)) >> (8 - length % 8) == 0);
}

} // namespace

Address Address::fromV4(std::uint32_t number)
{
    Address address{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff}};
    qToBigEndian(number, &address.bytes[v4Offset]);
    return address;
}

std::optional<std::uint32_t> Address::toV4() const
{
    const auto number = qFromBigEndian<std::uint32_t>(&bytes[v4Offset]);
    return fromV4(number) == *this ? std::optional(number) : std::nullopt;
}

Address::Scope Address::scope() const
{
    const auto within = [this](const Block &block) { return startsWith(*this, block.first, block.bits); };
    if (toV4())
        return std::ranges::find_if(v4Blocks, within)->scope;
    if (const bool nat64 = startsWith(*this, "64:ff9b::", 96); nat64 || startsWith(*this, "2002::", 16))
        return fromV4(qFromBigEndian<std::uint32_t>(&bytes.at(nat64 ? v4Offset : 2))).scope() == Public
                   ? Public
                   : Special;
    return std::ranges::find_if(v6Blocks, within)->scope;
}

} // namespace glovebox
