#include "run/passthrough.h"

#include "base/text.h"

namespace glovebox {

Passthrough::Passthrough(const ClientStreams &client, ToolStreams tool)
    : Conduit(client, std::move(tool))
    , m_clientErrors(duplicate(client.error))
{
    carry(m_fromClient, m_toTool, false);
    carry(m_fromTool, m_toClient, isTerminal(client.output));
    carry(m_toolErrors, m_clientErrors, isTerminal(client.error));
    connect(&m_fromClient, &Reader::ended, this, &Conduit::closeInput);
    connect(&m_toTool, &Writer::broken, this, [this] { m_fromClient.setPaused(true); });
    connect(&m_clientErrors, &Writer::drained, this, [this] {
        m_toolErrors.setPaused(false);
        checkFinished();
    });
}

void Passthrough::carry(Reader &source, Writer &sink, bool toTerminal)
{
    // It keeps the start of a character that a read cut in two.
    const auto decoder = std::make_shared<QStringDecoder>(QStringDecoder::Utf8);
    connect(&source, &Reader::received, this, [&source, &sink, toTerminal, decoder](QByteArrayView bytes) {
        sink.write(toTerminal ? visibleText(QString(decoder->decode(bytes))).toUtf8() : bytes.toByteArray());
        holdBack(source, sink);
    });
}

} // namespace glovebox
