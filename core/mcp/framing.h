#pragma once

#include "base/error.h"
#include "mcp/envelope.h"

#include <functional>

namespace glovebox {

constexpr qsizetype maxMessageBytes = qsizetype{64} << 20;

/// One line of a stream.
struct Frame {
    QByteArray line;              ///< As it came, with its line end. Empty if it was too large.
    QList<Envelope> messages;     ///< Empty unless it is JSON-RPC.
    std::optional<Error> refusal; ///< Set if it is too large or too deeply nested to be passed on.

    [[nodiscard]] bool isProtocol() const { return !messages.isEmpty(); }
};

/// Cuts a stream into Frames.
class Framer {
public:
    explicit Framer(std::function<void(const Frame &)> deliver)
        : m_deliver(std::move(deliver))
    {
    }

    void feed(QByteArrayView bytes);
    /// The stream has ended. Delivers a last line that had no line end.
    void finish();

private:
    void endLine();

    std::function<void(const Frame &)> m_deliver;
    EnvelopeScanner m_scanner;
    QByteArray m_line;
    qsizetype m_length = 0;
};

} // namespace glovebox
