#pragma once

#include "base/json.h"
#include "mcp/framing.h"

#include <QHash>
#include <QProcess>

namespace glovebox {

/// What came back for a request.
struct Reply {
    Result<Json> result;
    Json error; ///< The JSON-RPC error, if that is why there is no result.

    [[nodiscard]] bool hasCode(int code) const { return member(error, "code") == code; }
};

/// JSON-RPC with a process that it starts. Every request gets exactly one Reply, unless this is destroyed
/// first.
class Connection : public QObject {
    Q_OBJECT

public:
    using Handler = std::function<void(const Reply &)>;

    struct Program {
        QString path;
        QStringList arguments;
        QString workingFolder;
        QMap<QString, QString> variables; ///< On top of this process's own.
    };

    explicit Connection(const Program &program, QObject *parent = nullptr);
    ~Connection() override;
    Q_DISABLE_COPY_MOVE(Connection)

    qint64 request(const QString &method, const Json &parameters, Handler handler);
    void notify(const QString &method, const Json &parameters = Json::object());
    void cancel(qint64 request);
    /// Asks the process to end.
    void close();

signals:
    void notified(const QString &method, const glovebox::Json &parameters);
    /// `errorOutput` is the end of what it printed on standard error.
    void ended(int status, const QString &errorOutput);

private:
    void take(const Frame &frame);
    void handle(const Json &message);
    void answer(qint64 request, const Reply &reply);
    void conclude(int status);
    void send(Json message);

    QProcess m_process;
    Framer m_framer;
    QHash<qint64, Handler> m_handlers;
    qint64 m_lastRequest = 0;
    QByteArray m_errorOutput;
};

} // namespace glovebox
