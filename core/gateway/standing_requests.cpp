#include "gateway/standing_requests.h"

#include "mcp/json_rpc.h"

namespace glovebox {

void StandingRequests::note(const RpcMessage &message)
{
    const QString &method = message.envelope.method;
    const auto parameters = [&] { return json_rpc::parametersOf(message.line); };
    if (method == u"notifications/initialized")
        m_initialized = true;
    else if (method == u"logging/setLevel")
        m_logLevel = parameters();
    else if (method == u"resources/subscribe")
        m_resources.insert(textAt(parameters(), "uri"), parameters());
    else if (method == u"resources/unsubscribe")
        m_resources.remove(textAt(parameters(), "uri"));
    else if (method == u"subscriptions/listen" && !m_subscriptions.contains(message.envelope.id))
        m_subscriptions.insert(message.envelope.id, {message, parameters()});
}

bool StandingRequests::acknowledge(const QByteArray &id)
{
    const auto found = m_subscriptions.find(id);
    return found == m_subscriptions.end() || !std::exchange(found->acknowledged, true);
}

Json StandingRequests::subscription(const QByteArray &id) const
{
    return m_subscriptions.value(id).parameters;
}

QList<InternalRequest> StandingRequests::requests() const
{
    QList<InternalRequest> requests;
    if (isOpen())
        requests.append({u"initialize"_s, m_initialize});
    if (isOpen() && m_initialized)
        requests.append({u"notifications/initialized"_s, {}});
    if (!m_logLevel.is_null())
        requests.append({u"logging/setLevel"_s, m_logLevel});
    for (const Json &parameters : m_resources)
        requests.append({u"resources/subscribe"_s, parameters});
    return requests;
}

QList<RpcMessage> StandingRequests::subscriptions() const
{
    QList<RpcMessage> requests;
    for (const Subscription &each : m_subscriptions)
        requests.append(each.request);
    return requests;
}

bool StandingRequests::watchesResources() const
{
    return !m_resources.isEmpty() || std::ranges::any_of(m_subscriptions, [](const Subscription &each) {
        return !member(member(each.parameters, "notifications"), "resourceSubscriptions").empty();
    });
}

QByteArray StandingRequests::noticeOfChange(const QString &list) const
{
    const QString method = u"notifications/%1/list_changed"_s.arg(list);
    QByteArray lines = isOpen() ? json_rpc::messageLine({}, {{"method", method}}) : QByteArray();
    for (const auto &[id, each] : m_subscriptions.asKeyValueRange()) {
        const bool wantsIt =
            member(member(each.parameters, "notifications"), list.toStdString() + "ListChanged") == true;
        if (!wantsIt || !each.acknowledged)
            continue;
        const Json meta{{json_rpc::subscriptionKey, parseJson(id, {}).value_or(Json())}};
        lines += json_rpc::messageLine({}, {{"method", method}, {"params", {{"_meta", meta}}}});
    }
    return lines;
}

} // namespace glovebox
