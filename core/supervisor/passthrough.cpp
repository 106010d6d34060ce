#include "supervisor/passthrough.h"

#include "base/text.h"

namespace glovebox {

Passthrough::Passthrough(const ClientStreams &client, SandboxedProcess &process)
    : Conduit(client)
    , m_clientErrors(duplicate(client.error))
{
    SandboxedProcess::Streams &tool = process.streams();
    carry(tool.output, m_toClient, isTerminal(client.output));
    carry(tool.errors, m_clientErrors, isTerminal(client.error));
    connect(&m_clientErrors, &Writer::drained, this, &Passthrough::checkFinished);

    connect(&m_fromClient, &Reader::received, this, [this, &process](QByteArrayView bytes) {
        process.send(bytes.toByteArray());
        if (process.streams().input.backlog() > maxBacklog)
            pauseClient(true);
    });
    connect(&m_fromClient, &Reader::ended, &tool.input, &Writer::close);
    connect(&tool.input, &Writer::drained, this, [this] { pauseClient(false); });
    connect(&tool.input, &Writer::broken, this, [this] { pauseClient(true); });
}

void Passthrough::carry(Reader &source, Writer &sink, bool toTerminal)
{
    // It keeps the start of a character that a read cut in two.
    const auto decoder = std::make_shared<QStringDecoder>(QStringDecoder::Utf8);
    connect(&source, &Reader::received, this, [&source, &sink, toTerminal, decoder](QByteArrayView bytes) {
        sink.write(toTerminal ? visibleText(QString(decoder->decode(bytes))).toUtf8() : bytes.toByteArray());
        if (sink.backlog() > maxBacklog)
            source.setPaused(true);
    });
    connect(&sink, &Writer::drained, this, [&source] { source.setPaused(false); });
}

} // namespace glovebox
