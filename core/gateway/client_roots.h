#pragma once

#include "mcp/envelope.h"

#include <QStringList>
#include <QTimer>

namespace glovebox {

/// The folders that a client says it works in. Glovebox asks for them itself, because a tool may do so only
/// in the middle of a call, when it is too late to give it another sandbox.
class ClientRoots : public QObject {
    Q_OBJECT

public:
    ClientRoots();

    /// Any message of the client's. True if it answers the inquiry, and so is not for the tool.
    bool take(const RpcMessage &message);
    /// Whether folders() are current. If not, the client is asked, and arrived() follows.
    bool inquire();
    [[nodiscard]] const QStringList &folders() const { return m_folders; }

signals:
    void toClient(const QByteArray &line);
    /// Also if the client took too long.
    void arrived();

private:
    void conclude();
    bool m_areOffered = false;
    bool m_areCurrent = false;
    bool m_isAwaited = false;
    int m_inquiries = 0;
    QByteArray m_idPrefix; ///< Random, so that a tool cannot have the client answer in its place.
    QStringList m_folders;
    QTimer m_timeout;
};

} // namespace glovebox
