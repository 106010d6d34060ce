// Bringing a tool that has just started into the conversation, and seeing its lists before they are used.

#include "gateway/gateway.h"
#include "gateway/strict_parse.h"
#include "mcp/json_rpc.h"

namespace glovebox {

void Gateway::toolStarted()
{
    m_phase = Phase::Preparing;
    m_isPristine = m_isResuming = true;
    m_listed.clear();
    QList<Errand> errands = m_standing.errands();
    for (const QString &method : m_told.keys())
        errands.append(listing(method));
    m_errands.run(errands);
}

void Gateway::toolStopped(const QList<RpcMessage> &unanswered, bool willRestart)
{
    m_errands.abandon();
    m_rootsWait.stop();
    m_rootsRequest.clear();
    QList<Waiting> repeated;
    for (const RpcMessage &request : unanswered)
        repeated.append({request});
    m_waiting = repeated + m_waiting;
    m_phase = willRestart ? Phase::Starting : Phase::Asleep;
    if (std::exchange(m_holdsCalls, false))
        passGate();
}

void Gateway::setConfiguration(const QByteArray &digest)
{
    m_recording.setConfiguration(digest);
    // There is no tool to compare with, so the client had better ask again.
    if (m_phase == Phase::Asleep) {
        for (const QString &list : {u"tools"_s, u"prompts"_s, u"resources"_s})
            announce(list);
    }
}

/// A client may call what it remembers from an earlier run, or from a recording. Whether that has changed
/// since is known only from the list.
bool Gateway::mustList(Kind kind, const RpcMessage &use)
{
    const QString list = protocolNameOf(kind);
    if (m_listed.contains(list))
        return false;
    m_client = ClientKind::of(json_rpc::parametersOf(use.line)).value_or(m_client);
    const bool mayHaveList =
        !m_client.metadata.is_null() || member(m_opening, "capabilities").contains(list.toStdString());
    if (mayHaveList || m_guard.hasPins(kind))
        return true;
    m_listed.insert(list);
    return false;
}

Errand Gateway::listing(const QString &method, const Json &cursor) const
{
    Errand errand{method, Json::object()};
    if (!cursor.is_null())
        errand.parameters["cursor"] = cursor;
    if (!m_client.metadata.is_null())
        errand.parameters["_meta"] = m_client.metadata;
    return errand;
}

void Gateway::takeErrand(const Errand &errand, const RpcMessage &reply)
{
    Json answer = ToolAnswer::of(reply).map(&ToolAnswer::body).value_or(Json{{"error", Json::object()}});
    if (Recording::covers(errand.method))
        record(errand, answer);
    if (Recording::isList(errand.method))
        takeListing(errand, answer);
    if (errand.method != u"initialize")
        return;

    const bool agrees =
        member(member(answer, "result"), "protocolVersion") == member(m_opening, "protocolVersion");
    if (reply.envelope.failed || !agrees || !screen(errand, answer)) {
        m_errands.abandon();
        emit failed(makeError(ErrorCode::Protocol,
                              tr("The tool started, but did not take up the conversation as it was opened."),
                              tr("Have the client connect again. The tool's log may say more.")));
    }
}

void Gateway::takeListing(const Errand &errand, Json answer)
{
    constexpr int maxPages = 1000;
    const QString list = errand.method.section(u'/', 0, 0);
    if (m_told.contains(errand.method) && noteTold(errand, answer) && m_isResuming)
        m_changed.insert(list);

    m_pagesLeft = errand.parameters.contains("cursor") ? m_pagesLeft - 1 : maxPages;
    const Result<> screened = screen(errand, answer);
    const QString cursor = textAt(member(answer, "result"), "nextCursor");
    if (!screened) {
        m_errands.abandon();
        emit failed(screened.error());
    } else if (!cursor.isEmpty() && m_pagesLeft > 0) {
        m_errands.insert(listing(errand.method, cursor));
    } else if (!m_listed.contains(list) && list != u"resources") {
        m_guard.doWithoutList(list == u"tools" ? Kind::Function : Kind::Prompt, m_client);
        m_listed.insert(list);
    }
}

void Gateway::finishPreparing()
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
            emit released(subscription);
        for (const QString &list : std::exchange(m_changed, {}))
            announce(list);
    }
    m_waitingBytes = 0;
    for (const Waiting &each : std::exchange(m_waiting, {})) {
        if (route(each.message, each.hasConsent))
            emit released(each.message);
    }
    emit progressed();
}

} // namespace glovebox
