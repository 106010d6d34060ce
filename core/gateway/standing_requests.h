#pragma once

#include "gateway/internal_requests.h"

namespace glovebox {

/// What a client has said that still holds, and that a tool which starts later must therefore be told: the
/// handshake, the level of logging, and subscriptions.
class StandingRequests {
public:
    /// Any message of the client's that reaches the tool, or is answered for it.
    void note(const RpcMessage &message);
    /// "initialize" has been answered.
    void open(const Json &parameters) { m_initialize = parameters; }
    [[nodiscard]] bool isOpen() const { return !m_initialize.is_null(); }

    /// False if the client has had the subscription's acknowledgement before.
    bool acknowledge(const QByteArray &id);
    void endSubscription(const QByteArray &id) { m_subscriptions.remove(id); }
    /// The request, as {"notifications": …, "_meta": …}. Null if there is no such subscription.
    [[nodiscard]] Json subscription(const QByteArray &id) const;

    [[nodiscard]] QList<InternalRequest> requests() const;
    /// These go under the client's own ids, which the notices will name.
    [[nodiscard]] QList<RpcMessage> subscriptions() const;
    /// Whether the client expects notices that only a running tool can give.
    [[nodiscard]] bool watchesResources() const;
    /// Tells the client, in the way of its revision, that "tools", "prompts" or "resources" has changed.
    [[nodiscard]] QByteArray noticeOfChange(const QString &list) const;

private:
    struct Subscription {
        RpcMessage request;
        Json parameters;
        bool acknowledged = false;
    };

    Json m_initialize;
    bool m_initialized = false;
    Json m_logLevel;
    QMap<QString, Json> m_resources;
    QMap<QByteArray, Subscription> m_subscriptions;
};

} // namespace glovebox
