#pragma once

#include "base/locations.h"
#include "mcp/connection.h"

#include <QTimer>

namespace glovebox {

/// What a server says of itself, whichever revision it speaks.
struct ServerIdentity {
    QString revision;
    QString name;
    QString version;
    QString instructions;
    Json capabilities;
};

/// Glovebox's own MCP client. It starts a tool as any other client would, through `glovebox run`, and speaks
/// the revisions with a handshake as well as 2026-07-28.
class Client : public QObject {
    Q_OBJECT

public:
    using Handler = std::function<void(const Result<Json> &)>;

    /// `clientName` is what the tool and `glovebox ps` are told.
    Client(Locations locations, QString tool, QString clientName, QObject *parent = nullptr);

    /// Emits either opened() or failed(), and in any case ended() when the run is over. `arguments` and
    /// `variables` are what a client's entry would add to the run.
    void open(const QString &workingFolder = {}, const QStringList &arguments = {},
              const QMap<QString, QString> &variables = {});
    void close();
    [[nodiscard]] const ServerIdentity &server() const { return m_server; }

    /// All pages of "tools", "prompts", "resources" or "resources/templates", as one array. It is empty if
    /// the server offers none.
    void list(const QString &what, const Handler &handler);
    /// Returns a number for cancel().
    qint64 call(const QString &function, const Json &arguments, const Handler &handler);
    qint64 request(const QString &method, Json parameters, const Handler &handler);
    void cancel(qint64 request);

signals:
    void opened();
    void failed(const glovebox::Error &error);
    void notified(const QString &method, const glovebox::Json &parameters);
    void ended(int status, const QString &errorOutput);

private:
    void connectToTool();
    void discover();
    void takeDiscovery(const Reply &reply);
    void initialize();
    void settle(const Result<ServerIdentity> &outcome);
    void listFrom(const QString &what, const Json &cursor, const std::shared_ptr<Json> &items, int pagesLeft,
                  const Handler &handler);
    [[nodiscard]] Json ownInfo() const;
    [[nodiscard]] Json metadata() const;

    Locations m_locations;
    QString m_tool;
    QString m_clientName;
    Connection::Program m_program;
    Connection *m_connection = nullptr;
    QTimer m_probeSilence;
    QTimer m_handshakeTimeout;
    bool m_initializing = false;
    bool m_closing = false;
    bool m_settled = false;
    ServerIdentity m_server;
};

} // namespace glovebox
