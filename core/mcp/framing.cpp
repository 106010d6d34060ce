#include "mcp/framing.h"

#include "base/json.h"
#include "base/units.h"

namespace glovebox {

void Framer::feed(QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qsizetype lineEnd = bytes.indexOf('\n');
        const QByteArrayView part = lineEnd < 0 ? bytes : bytes.first(lineEnd + 1);
        bytes = bytes.sliced(part.size());

        m_scanner.feed(part);
        m_length += lineEnd < 0 ? part.size() : lineEnd;
        if (m_length <= maxMessageBytes)
            m_line += part;
        else
            m_line.clear();
        if (lineEnd >= 0)
            endLine();
    }
}

void Framer::finish()
{
    if (m_length > 0)
        endLine();
}

void Framer::endLine()
{
    const EnvelopeScanner scanner = std::exchange(m_scanner, {});
    Frame frame{.line = std::exchange(m_line, {})};
    if (scanner.isComplete() && std::ranges::all_of(scanner.envelopes(), &Envelope::hasVersion))
        frame.messages = scanner.envelopes();

    if (std::exchange(m_length, 0) > maxMessageBytes) {
        frame.refusal = makeError(ErrorCode::InvalidInput,
                                  Tr::tr("Glovebox passes on no message larger than %1.")
                                      .arg(formatAmount(maxMessageBytes, Unit::Bytes)),
                                  Tr::tr("Send or ask for less at a time."));
    } else if (scanner.greatestDepth() > maxJsonDepth) {
        frame.refusal =
            makeError(ErrorCode::InvalidInput,
                      Tr::tr("Glovebox passes on no message nested more than %1 deep.").arg(maxJsonDepth),
                      Tr::tr("Send or ask for flatter data."));
    }
    m_deliver(frame);
}

} // namespace glovebox
