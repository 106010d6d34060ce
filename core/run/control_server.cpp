#include "run/control_server.h"

#include "base/json.h"

namespace glovebox {

ControlServer::ControlServer(const RunStatus &status)
    : m_status(status)
{
    connect(&m_server, &LocalServer::connected, this, [this](LocalSocket *socket) {
        connect(socket, &LocalSocket::received, this,
                [this, socket](const Json &message) { obey(socket, message); });
        connect(socket, &LocalSocket::closed, this, [this, socket] { m_watchers.removeAll(socket); });
    });
}

void ControlServer::broadcast(const char *type, const Json &body)
{
    // A copy, because sending may drop a watcher.
    for (LocalSocket *watcher : QList(m_watchers))
        watcher->send({{type, body}});
}

void ControlServer::obey(LocalSocket *socket, const Json &message)
{
    const QString command = textAt(message, "command");
    if (command == u"stop") {
        emit stopRequested();
    } else if (command == u"reload") {
        emit reloadRequested();
    } else if (const std::optional<Answer> answer = answerFrom(textAt(message, "answer"));
               answer && command == u"answer") {
        emit answered(textAt(message, "destination"), *answer);
    } else if (command == u"status") {
        RunStatus brief = m_status;
        brief.samples = brief.samples.mid(brief.samples.size() - 1);
        socket->send({{"status", brief}});
    } else if (command == u"watch" && !m_watchers.contains(socket)) {
        m_watchers.append(socket);
        socket->send({{"status", m_status}});
    }
}

} // namespace glovebox
