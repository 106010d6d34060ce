#include "mcp/framing.h"

#include "base/json.h"
#include "base/units.h"

namespace glovebox {

namespace {

/// Node and Python end a line at a lone carriage return too, and would find a message within the message.
bool hasInnerLineEnd(const Frame &frame)
{
    return frame.isProtocol() && QByteArrayView(frame.line).trimmed().contains('\r');
}

/// When append() runs out of room it copies all that it has, whereas reserve() can have the pages remapped.
void extend(QByteArray &line, QByteArrayView part)
{
    if (!line.isEmpty() && line.size() + part.size() > line.capacity())
        line.reserve(2 * line.size() + part.size());
    line += part;
}

} // namespace

QByteArray
Frame::rewritten(const std::function<QByteArray(const Envelope &, const QByteArray &)> &rewrite) const
{
    if (!isBatch)
        return rewrite(messages.first(), line);
    QByteArrayList kept;
    bool changed = false;
    for (const Envelope &message : messages) {
        const QByteArray before = line.sliced(message.begin, message.end - message.begin) + '\n';
        const QByteArray after = rewrite(message, before);
        changed |= after != before;
        if (!after.isEmpty())
            kept.append(after.trimmed());
    }
    if (!changed)
        return line;
    return kept.isEmpty() ? QByteArray() : '[' + kept.join(',') + "]\n";
}

void Framer::feed(QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qsizetype lineEnd = bytes.indexOf('\n');
        const QByteArrayView part = lineEnd < 0 ? bytes : bytes.first(lineEnd + 1);
        bytes = bytes.sliced(part.size());

        m_scanner.feed(part);
        m_length += lineEnd < 0 ? part.size() : lineEnd;
        if (m_length <= maxMessageBytes)
            extend(m_line, part);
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
    Frame frame{.line = std::exchange(m_line, {}), .isBatch = scanner.isBatch()};
    if (scanner.isComplete() && std::ranges::all_of(scanner.envelopes(), &Envelope::hasVersion))
        frame.messages = scanner.envelopes();

    if (std::exchange(m_length, 0) > maxMessageBytes) {
        frame.refusal = makeError(ErrorCode::InvalidInput,
                                  Tr::tr("Glovebox passes on no message larger than %1.")
                                      .arg(formatAmount(maxMessageBytes, Unit::Bytes)),
                                  Tr::tr("Send or ask for less at a time."));
    } else if (scanner.isTooDeep()) {
        frame.refusal =
            makeError(ErrorCode::InvalidInput,
                      Tr::tr("Glovebox passes on no message nested more than %1 deep.").arg(maxJsonDepth),
                      Tr::tr("Send or ask for flatter data."));
    } else if (std::ranges::any_of(frame.messages, &Envelope::isAmbiguous) || hasInnerLineEnd(frame)) {
        frame.refusal = makeError(ErrorCode::InvalidInput,
                                  Tr::tr("Glovebox passes on no message that can be read in two ways."),
                                  Tr::tr("Write each member once, in the protocol's spelling, on one line."));
    }
    m_deliver(frame);
}

} // namespace glovebox
