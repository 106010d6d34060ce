#include "network/name_service.h"

#include <QtEndian>

namespace glovebox {
namespace {

// 28.128.0.0/16. Tools that guard against request forgery refuse every reserved range, so the virtual
// addresses look public. They exist only inside the namespace, and the block's owner serves nothing on the
// internet from it.
constexpr std::uint32_t firstVirtual = 0x1c80'0001;
constexpr qsizetype maxVirtual = 65'000;

// RFC 1035, section 4.1.
constexpr qsizetype headerSize = 12;
constexpr std::uint16_t typeAddress = 1;
constexpr std::uint16_t classInternet = 1;
enum ReplyCode : std::uint8_t { NoError = 0, FormatError = 1, ServerFailure = 2, NoSuchName = 3 };

struct Query {
    QString name;
    bool wantsAddress = false;
    qsizetype end = 0; ///< Of the question.
};

std::uint16_t wordAt(QByteArrayView packet, qsizetype offset)
{
    return qFromBigEndian<std::uint16_t>(packet.data() + offset);
}

template<typename Number>
QByteArray bigEndian(Number number)
{
    QByteArray bytes(sizeof number, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

std::optional<Query> parseQuery(QByteArrayView packet)
{
    constexpr qsizetype longestLabel = 63; // Anything more is a pointer, which a question has no use for.
    constexpr std::uint16_t operationBits = 0x7800;
    if ((wordAt(packet, 2) & operationBits) != 0 || wordAt(packet, 4) != 1)
        return std::nullopt;
    Query query;
    qsizetype position = headerSize;
    while (position < packet.size() && packet[position] != 0) {
        const qsizetype length = static_cast<std::uint8_t>(packet[position++]);
        if (length > longestLabel || position + length > packet.size()
            || packet.sliced(position, length).contains('.'))
            return std::nullopt;
        query.name += QString::fromUtf8(packet.sliced(position, length)) + u'.';
        position += length;
    }
    query.end = position + 5;
    if (query.end > packet.size())
        return std::nullopt;
    query.wantsAddress =
        wordAt(packet, position + 1) == typeAddress && wordAt(packet, position + 3) == classInternet;
    return query;
}

QByteArray replyTo(QByteArrayView packet, qsizetype questionEnd, ReplyCode code,
                   std::optional<std::uint32_t> address = {})
{
    constexpr std::uint16_t recursiveReply = 0x8180;
    constexpr std::uint16_t pointerToQuestion = 0xc00c;
    constexpr std::uint32_t secondsToLive = 3600;
    QByteArray reply = packet.first(2).toByteArray() + bigEndian<std::uint16_t>(recursiveReply | code)
                       + bigEndian<std::uint16_t>(questionEnd > headerSize ? 1 : 0)
                       + bigEndian<std::uint16_t>(address ? 1 : 0) + bigEndian<std::uint32_t>(0)
                       + packet.first(questionEnd).sliced(headerSize).toByteArray();
    if (address) {
        reply += bigEndian(pointerToQuestion) + bigEndian(typeAddress) + bigEndian(classInternet)
                 + bigEndian(secondsToLive) + bigEndian<std::uint16_t>(sizeof *address) + bigEndian(*address);
    }
    return reply;
}

} // namespace

QByteArray NameService::answer(QByteArrayView packet)
{
    constexpr std::uint16_t replyBit = 0x8000;
    if (packet.size() < headerSize || (wordAt(packet, 2) & replyBit) != 0)
        return {};
    const std::optional<Query> query = parseQuery(packet);
    if (!query)
        return replyTo(packet, headerSize, FormatError);
    const Result<Host> host = Host::parse(query->name);
    if (!host)
        return replyTo(packet, query->end, NoSuchName);
    // No IPv6 virtual address is needed: the broker dials whichever family the real host has.
    if (!query->wantsAddress)
        return replyTo(packet, query->end, NoError);
    const std::optional<std::uint32_t> address =
        host->address() ? host->address()->toV4() : addressFor(*host);
    return replyTo(packet, query->end, address ? NoError : ServerFailure, address);
}

std::optional<std::uint32_t> NameService::addressFor(const Host &host)
{
    if (!m_addresses.contains(host.text())) {
        if (m_hosts.size() == maxVirtual)
            return std::nullopt;
        m_addresses.insert(host.text(), firstVirtual + static_cast<std::uint32_t>(m_hosts.size()));
        m_hosts.append(host);
    }
    return m_addresses.value(host.text());
}

Host NameService::hostAt(const Address &address) const
{
    return m_hosts.value(qsizetype{address.toV4().value_or(0)} - firstVirtual, Host::of(address));
}

} // namespace glovebox
