#include "gateway/session_replay.h"
#include "gateway/strict_parse.h"
#include "mcp/json_rpc.h"

namespace glovebox {

SessionReplay::SessionReplay(const GatewayStore &store, DefinitionFilter &definitions)
    : m_tool(store.tool())
    , m_definitions(definitions)
    , m_recording(store)
{
    connect(&m_requests, &InternalRequests::toTool, this, &SessionReplay::toTool);
    connect(&m_requests, &InternalRequests::answered, this, &SessionReplay::takeAnswer);
    connect(&m_requests, &InternalRequests::finished, this, &SessionReplay::finishPreparing);
    m_rootsWait.setSingleShot(true);
    connect(&m_rootsWait, &QTimer::timeout, this, [this] {
        m_rootsRequest.clear();
        finishPreparing();
    });
}

void SessionReplay::resume()
{
    m_phase = Phase::Preparing;
    m_isPristine = m_isResuming = true;
    m_listed.clear();
    m_recording.noteStart();
    QList<InternalRequest> requests = m_standing.requests();
    for (const QString &method : m_told.keys())
        requests.append(listing(method));
    m_requests.run(requests);
}

void SessionReplay::suspend(bool willRestart)
{
    m_requests.abandon();
    m_rootsWait.stop();
    m_rootsRequest.clear();
    m_phase = willRestart ? Phase::Starting : Phase::Asleep;
}

void SessionReplay::setConfiguration(const QByteArray &digest)
{
    m_recording.setConfiguration(digest);
    // There is no tool to compare with, so the client had better ask again.
    if (m_phase == Phase::Asleep) {
        for (const QString &list : {u"tools"_s, u"prompts"_s, u"resources"_s})
            announceChange(list);
    }
}

// A client may call what it remembers from an earlier run, or from a recording. Whether that has changed
// since is known only from the list.
bool SessionReplay::isReadyFor(const RpcMessage &message)
{
    const std::optional<Kind> used = kindUsedBy(message.envelope.method);
    if (m_phase != Phase::Ready || m_isResuming)
        return false;
    if (!used || m_listed.contains(protocolNameOf(*used)))
        return true;
    const QString list = protocolNameOf(*used);
    m_client = ClientKind::of(json_rpc::parametersOf(message.line)).value_or(m_client);
    const bool mayHaveList = !m_client.metadata.is_null()
                             || member(m_initializeResult, "capabilities").contains(list.toStdString());
    if (mayHaveList || m_definitions.hasPins(*used))
        return false;
    m_listed.insert(list);
    return true;
}

void SessionReplay::prepareFor(const RpcMessage &message)
{
    if (m_phase == Phase::Ready && m_isResuming) {
        resume();
    } else if (m_phase == Phase::Ready) {
        fetchList(message.envelope.method.section(u'/', 0, 0) + u"/list"_s);
    } else {
        wake();
    }
}

void SessionReplay::wake()
{
    if (m_phase != Phase::Asleep)
        return;
    m_phase = Phase::Starting;
    emit toolNeeded();
}

void SessionReplay::notePassed(const RpcMessage &message)
{
    const Envelope &envelope = message.envelope;
    m_standing.note(message);
    if (envelope.isRequest() && !Recording::covers(envelope.method) && envelope.method != u"ping"
        && std::exchange(m_isPristine, false))
        emit used();
}

void SessionReplay::noteClientsReply(const QByteArray &id)
{
    if (m_rootsRequest.isEmpty() || id != m_rootsRequest)
        return;
    m_rootsRequest.clear();
    if (m_rootsWait.isActive())
        m_rootsWait.start(std::chrono::milliseconds(100));
}

InternalRequest SessionReplay::listing(const QString &method, const Json &cursor) const
{
    InternalRequest request{method, Json::object()};
    if (!cursor.is_null())
        request.parameters["cursor"] = cursor;
    if (!m_client.metadata.is_null())
        request.parameters["_meta"] = m_client.metadata;
    return request;
}

void SessionReplay::fetchList(const QString &method)
{
    m_phase = Phase::Preparing;
    m_requests.run({listing(method)});
}

void SessionReplay::takeAnswer(const InternalRequest &request, const RpcMessage &reply)
{
    if (isLockedOutBy(reply)) {
        m_requests.abandon();
        m_phase = Phase::Ready;
        emit lockedOut(reply);
        return;
    }
    Json answer = ToolAnswer::of(reply).map(&ToolAnswer::body).value_or(Json{{"error", Json::object()}});
    if (Recording::covers(request.method))
        record(request, answer);
    if (Recording::isList(request.method))
        takeListing(request, answer);
    if (request.method != u"initialize")
        return;

    const bool agrees = isStandingIn()
                        || member(member(answer, "result"), "protocolVersion")
                               == member(m_initializeResult, "protocolVersion");
    if (reply.envelope.failed || !agrees || !screen(request, answer)) {
        m_requests.abandon();
        emit failed(makeError(ErrorCode::Protocol, tr("The server rejected “initialize” after a restart."),
                              tr("Have the client connect again. The tool's log may say more.")));
    }
}

void SessionReplay::takeListing(const InternalRequest &request, Json answer)
{
    constexpr int maxPages = 1000;
    const QString list = request.method.section(u'/', 0, 0);
    if (m_told.contains(request.method) && noteTold(request, answer) && m_isResuming)
        m_changed.insert(list);

    if (!request.parameters.contains("cursor"))
        m_cursors.clear();
    const Result<> screened = screen(request, answer);
    const std::optional<QString> cursor = json_rpc::nextCursorOf(member(answer, "result"));
    if (!screened) {
        m_requests.abandon();
        emit failed(screened.error());
    } else if (cursor && !m_cursors.contains(*cursor) && m_cursors.size() < maxPages) {
        m_cursors.insert(*cursor);
        m_requests.insert(listing(request.method, *cursor));
    } else if (!m_listed.contains(list) && list != u"resources") {
        m_definitions.doWithoutList(list == u"tools" ? Kind::Function : Kind::Prompt, m_client);
        m_listed.insert(list);
    }
}

void SessionReplay::finishPreparing()
{
    using namespace std::chrono_literals;
    // A tool learns its roots at its own pace. A client would have given it that time before the first call.
    if (!m_rootsRequest.isEmpty()) {
        m_rootsWait.start(2s);
        return;
    }
    m_phase = Phase::Ready;
    if (std::exchange(m_isResuming, false)) {
        for (const RpcMessage &subscription : m_standing.subscriptions())
            emit renewed(subscription);
        for (const QString &list : std::exchange(m_changed, {}))
            announceChange(list);
    }
    emit ready();
}

} // namespace glovebox
