#pragma once

#include "base/json.h"
#include "mcp/envelope.h"

#include <QTimer>

namespace glovebox {

/// A request or notification, apart from its id.
struct InternalRequest {
    QString method;
    Json parameters;
};

/// What the gateway says to the tool in its own name, one thing after another. The client hears none of it.
class InternalRequests : public QObject {
    Q_OBJECT

public:
    InternalRequests();

    /// finished() follows, perhaps at once.
    void run(const QList<InternalRequest> &requests);
    /// Goes before those that remain. For a receiver of answered().
    void insert(const InternalRequest &request) { m_remaining.prepend(request); }
    void abandon();
    /// False if the reply is not to one of these.
    bool take(const RpcMessage &reply);

signals:
    void toTool(const QByteArray &line);
    /// The reply is an error of our own if the tool took too long.
    void answered(const glovebox::InternalRequest &request, const glovebox::RpcMessage &reply);
    void finished();

private:
    void sendNext();

    QList<InternalRequest> m_remaining;
    std::optional<InternalRequest> m_current;
    QByteArray m_id;
    QTimer m_timeout;
    bool m_running = false;
};

} // namespace glovebox
