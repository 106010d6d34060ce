#pragma once

#include "base/streams.h"

#include <QTimer>

namespace glovebox {

/// The streams of whoever asked for a run. They are borrowed.
struct ClientStreams {
    int input = 0;
    int output = 1;
    int error = 2;
};

/// The client's end of a run. Neither side can make it hold more than a bounded amount: it stops reading from
/// one while the other is behind.
class Conduit : public QObject {
    Q_OBJECT

public:
    /// The run has ended. Emits finished() once the client has all that was left.
    void finish(const Error &why);

signals:
    /// The tool has `grace` to end by itself.
    void sessionOver(std::chrono::milliseconds grace);
    /// The client has been given everything, or has gone.
    void finished();

protected:
    static constexpr qsizetype maxBacklog = qsizetype{256} * 1024;

    explicit Conduit(const ClientStreams &client);

    /// Answers the requests that are still waiting.
    virtual void failRequests(const Error & /*why*/) {}
    [[nodiscard]] virtual bool hasBacklog() const { return m_toClient.backlog() > 0; }
    void pauseClient(bool paused) { m_fromClient.setPaused(paused || m_finishing); }
    void checkFinished();

    Reader m_fromClient;
    Writer m_toClient;

private:
    QTimer m_presenceCheck;
    bool m_finishing = false;
};

} // namespace glovebox
