#include "run/conduit.h"

namespace glovebox {

using namespace std::chrono_literals;

Conduit::Conduit(const ClientStreams &client, ToolStreams tool)
    : m_fromClient(duplicate(client.input))
    , m_toClient(duplicate(client.output))
    , m_toTool(std::move(tool.input))
    , m_fromTool(std::move(tool.output))
    , m_toolErrors(std::move(tool.error))
{
    connect(&m_fromClient, &Reader::received, this, &Conduit::clientSpoke);
    connect(&m_toTool, &Writer::drained, this, [this] { m_fromClient.setPaused(m_finishing); });
    connect(&m_toClient, &Writer::drained, this, [this] {
        m_fromTool.setPaused(false);
        checkFinished();
    });
    connect(&m_toClient, &Writer::broken, this, [this] { emit conversationOver(500ms); });

    // While its input is held back, this is the only way to notice that the client has gone.
    connect(&m_presenceCheck, &QTimer::timeout, &m_toClient, &Writer::checkReader);
    m_presenceCheck.start(1s);
}

void Conduit::closeInput()
{
    m_toTool.close();
}

void Conduit::finish(const Error &why)
{
    m_fromClient.setPaused(true);
    m_fromTool.drain();
    m_toolErrors.drain();
    sayLastWords(why);
    m_finishing = true;
    checkFinished();
}

void Conduit::holdBack(Reader &source, const Writer &sink)
{
    constexpr qsizetype maxBacklog = qsizetype{256} * 1024;
    if (sink.backlog() > maxBacklog)
        source.setPaused(true);
}

void Conduit::checkFinished()
{
    if (m_finishing && !hasBacklog())
        emit finished();
}

} // namespace glovebox
