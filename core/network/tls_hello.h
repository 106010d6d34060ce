#pragma once

#include <QByteArray>

namespace glovebox {

/// What the first bytes of a connection say, if they are a TLS ClientHello.
struct TlsHello {
    enum class State : std::uint8_t { Incomplete, Invalid, Complete };

    /// A hello that needs more than this is invalid.
    static constexpr qsizetype maxBytes = qsizetype{32} * 1024;

    State state = State::Invalid;
    QByteArray serverName; ///< Empty if it names none.

    /// Whatever two servers might read differently, such as a second name, is invalid.
    static TlsHello parse(QByteArrayView bytes);
};

} // namespace glovebox
