#pragma once

#include "network/sockets.h"

#include <QElapsedTimer>
#include <QSocketNotifier>
#include <QTimer>

#include <deque>

namespace glovebox {

/// The listeners of one run. Connections are taken no faster than the rate limit; the rest wait in the
/// kernel.
class Listeners : public QObject {
    Q_OBJECT

public:
    using Handler = std::function<void(sockets::Accepted)>;

    explicit Listeners(qint64 perSecond);

    /// One inside the sandbox. The oldest is closed when there are too many: the sandbox makes it again if
    /// need be.
    void addInside(Descriptor listener, Handler handler);
    /// On the host's loopback, and nowhere else.
    Result<> offer(int port, const Handler &handler);
    [[nodiscard]] bool offers(int port) const;
    /// Closes those whose port, inside or offered, is no longer wanted.
    void closeIf(const std::function<bool(int port, bool offered)> &isUnwanted);

private:
    struct Listener {
        Descriptor socket;
        int port;
        bool offered;
        std::unique_ptr<QSocketNotifier> notifier;
    };

    void add(Descriptor listener, bool offered, Handler handler);
    bool takeTurn();
    void setOpen(bool open);

    std::deque<Listener> m_listeners;
    double m_perSecond;
    double m_turnsLeft;
    QElapsedTimer m_sinceTurn;
    QTimer m_reopen;
};

} // namespace glovebox
