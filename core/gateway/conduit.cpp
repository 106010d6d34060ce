#include "gateway/conduit.h"

namespace glovebox {

using namespace std::chrono_literals;

Conduit::Conduit(const ClientStreams &client)
    : m_fromClient(duplicate(client.input))
    , m_toClient(duplicate(client.output))
{
    connect(&m_toClient, &Writer::drained, this, &Conduit::checkFinished);
    connect(&m_toClient, &Writer::broken, this, [this] { emit sessionOver(500ms); });
    // While its input is held back, this is the only way to notice that the client has gone.
    connect(&m_presenceCheck, &QTimer::timeout, &m_toClient, &Writer::checkReader);
    m_presenceCheck.start(1s);
}

void Conduit::finish(const Error &why)
{
    pauseClient(true);
    failRequests(why);
    m_finishing = true;
    checkFinished();
}

void Conduit::checkFinished()
{
    if (m_finishing && !hasBacklog())
        emit finished();
}

} // namespace glovebox
