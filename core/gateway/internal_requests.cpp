#include "gateway/internal_requests.h"

#include "mcp/json_rpc.h"

#include <QRandomGenerator>

namespace glovebox {

using namespace std::chrono_literals;

InternalRequests::InternalRequests()
{
    m_timeout.setSingleShot(true);
    connect(&m_timeout, &QTimer::timeout, this, [this] {
        const Error silence =
            makeError(ErrorCode::TimedOut, tr("The tool did not answer."), tr("Its log may say why."));
        take({{.id = m_id, .isReply = true, .failed = true},
              json_rpc::errorLine(m_id, json_rpc::timedOut, silence)});
    });
}

void InternalRequests::run(const QList<InternalRequest> &requests)
{
    m_remaining = requests;
    m_running = true;
    sendNext();
}

void InternalRequests::abandon()
{
    m_remaining.clear();
    m_current.reset();
    m_timeout.stop();
    m_running = false;
}

bool InternalRequests::take(const RpcMessage &reply)
{
    if (!m_current || reply.envelope.id != m_id)
        return false;
    m_timeout.stop();
    const InternalRequest request = *std::exchange(m_current, std::nullopt);
    emit answered(request, reply);
    if (m_running)
        sendNext();
    return true;
}

void InternalRequests::sendNext()
{
    while (!m_remaining.isEmpty()) {
        const InternalRequest request = m_remaining.takeFirst();
        Json body{{"method", request.method}};
        if (!request.parameters.is_null())
            body["params"] = request.parameters;
        if (request.method.startsWith(u"notifications/")) {
            emit toTool(json_rpc::messageLine({}, body));
            continue;
        }
        m_current = request;
        m_id = "\"glovebox-" + QByteArray::number(QRandomGenerator::system()->generate64(), 16) + '"';
        // The answer to the handshake comes after the whole of the tool's start.
        m_timeout.start(request.method == u"initialize" ? 120s : 30s);
        emit toTool(json_rpc::messageLine(m_id, body));
        return;
    }
    m_running = false;
    emit finished();
}

} // namespace glovebox
