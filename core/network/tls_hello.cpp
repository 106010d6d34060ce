#include "network/tls_hello.h"

#include <optional>

namespace glovebox {
namespace {

/// Reads the structures of RFC 8446, section 3. Once a read has run past the end, all others give nothing.
class Cursor {
public:
    explicit Cursor(QByteArrayView bytes)
        : m_rest(bytes)
    {
    }

    QByteArrayView take(qsizetype size)
    {
        m_ranOut |= size > m_rest.size();
        const QByteArrayView taken = m_ranOut ? QByteArrayView() : m_rest.first(size);
        m_rest = m_ranOut ? QByteArrayView() : m_rest.sliced(size);
        return taken;
    }

    qsizetype number(qsizetype width)
    {
        qsizetype value = 0;
        for (const char byte : take(width))
            value = value << 8 | static_cast<std::uint8_t>(byte);
        return value;
    }

    /// A length of that width, and as many bytes.
    QByteArrayView vector(qsizetype width) { return take(number(width)); }
    [[nodiscard]] bool hasMore() const { return !m_rest.isEmpty(); }
    [[nodiscard]] bool ranOut() const { return m_ranOut; }
    [[nodiscard]] bool endedExactly() const { return !m_ranOut && !hasMore(); }

private:
    QByteArrayView m_rest;
    bool m_ranOut = false;
};

std::optional<QByteArray> onlyNameIn(QByteArrayView extension)
{
    Cursor outer(extension);
    Cursor names(outer.vector(2));
    const bool isHostName = names.number(1) == 0;
    const QByteArrayView name = names.vector(2);
    const bool isSound = isHostName && !name.isEmpty() && names.endedExactly() && outer.endedExactly();
    return isSound ? std::optional(name.toByteArray()) : std::nullopt;
}

TlsHello parseHelloBody(QByteArrayView body)
{
    constexpr qsizetype versionAndRandom = 34;
    constexpr qsizetype serverNameExtension = 0;
    Cursor hello(body);
    hello.take(versionAndRandom);
    hello.vector(1); // The session,
    hello.vector(2); // the ciphers,
    hello.vector(1); // and the kinds of compression.
    Cursor extensions(hello.hasMore() ? hello.vector(2) : QByteArrayView());

    TlsHello found{TlsHello::State::Complete};
    while (extensions.hasMore()) {
        const qsizetype type = extensions.number(2);
        const QByteArrayView content = extensions.vector(2);
        if (type != serverNameExtension)
            continue;
        const std::optional<QByteArray> name = onlyNameIn(content);
        if (!name || !found.serverName.isEmpty())
            return {};
        found.serverName = *name;
    }
    return hello.endedExactly() && extensions.endedExactly() ? found : TlsHello();
}

} // namespace

TlsHello TlsHello::parse(QByteArrayView bytes)
{
    constexpr qsizetype handshakeRecord = 22;
    constexpr qsizetype clientHello = 1;
    // The message may be cut into any number of records.
    QByteArray handshake;
    for (Cursor records(bytes); records.hasMore();) {
        if (records.number(1) != handshakeRecord)
            return {};
        records.take(2);
        const QByteArrayView fragment = records.vector(2);
        if (records.ranOut())
            break;
        handshake += fragment;

        Cursor message(handshake);
        if (fragment.isEmpty() || message.number(1) != clientHello)
            return {};
        if (const QByteArrayView body = message.vector(3); !message.ranOut())
            return message.hasMore() ? TlsHello() : parseHelloBody(body);
    }
    return {bytes.size() < maxBytes ? State::Incomplete : State::Invalid};
}

} // namespace glovebox
