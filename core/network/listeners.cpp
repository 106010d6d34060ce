#include "network/listeners.h"

namespace glovebox {

Listeners::Listeners(qint64 perSecond)
    : m_perSecond(static_cast<double>(perSecond))
    , m_turnsLeft(m_perSecond)
{
    m_sinceTurn.start();
    m_reopen.setSingleShot(true);
    connect(&m_reopen, &QTimer::timeout, this, [this] { setOpen(true); });
}

void Listeners::addInside(Descriptor listener, Handler handler)
{
    constexpr std::size_t maxListeners = 512;
    if (const auto oldest = std::ranges::find(m_listeners, false, &Listener::offered);
        m_listeners.size() >= maxListeners && oldest != m_listeners.end()) {
        oldest->notifier.reset();
        m_listeners.erase(oldest);
    }
    add(std::move(listener), false, std::move(handler));
}

Result<> Listeners::offer(int port, const Handler &handler)
{
    TRY_ASSIGN(Descriptor v4, sockets::listen(*Address::parse(u"127.0.0.1"_s), port));
    add(std::move(v4), true, handler);
    // Not every machine has IPv6.
    if (Result<Descriptor> v6 = sockets::listen(*Address::parse(u"::1"_s), port))
        add(std::move(*v6), true, handler);
    return {};
}

bool Listeners::offers(int port) const
{
    return std::ranges::any_of(
        m_listeners, [port](const Listener &listener) { return listener.offered && listener.port == port; });
}

void Listeners::closeIf(const std::function<bool(int, bool)> &isUnwanted)
{
    for (Listener &listener : m_listeners) {
        if (isUnwanted(listener.port, listener.offered))
            listener.notifier.reset();
    }
    std::erase_if(m_listeners, [](const Listener &listener) { return !listener.notifier; });
}

void Listeners::add(Descriptor listener, bool offered, Handler handler)
{
    auto notifier = std::make_unique<QSocketNotifier>(listener.get(), QSocketNotifier::Read);
    notifier->setEnabled(!m_reopen.isActive());
    connect(notifier.get(), &QSocketNotifier::activated, this,
            [this, number = listener.get(), handler = std::move(handler)] {
                const auto ready = std::ranges::find(m_listeners, number,
                                                     [](const Listener &each) { return each.socket.get(); });
                if (!takeTurn())
                    return;
                if (sockets::Accepted accepted = sockets::accept(ready->socket); accepted.socket)
                    handler(std::move(accepted));
            });
    const int port = sockets::portOf(listener);
    m_listeners.push_back({std::move(listener), port, offered, std::move(notifier)});
}

bool Listeners::takeTurn()
{
    m_turnsLeft = std::min(m_turnsLeft + static_cast<double>(m_sinceTurn.nsecsElapsed()) / 1e9 * m_perSecond,
                           m_perSecond);
    m_sinceTurn.start();
    if (m_turnsLeft >= 1) {
        m_turnsLeft -= 1;
        return true;
    }
    setOpen(false);
    m_reopen.start(static_cast<int>(std::ceil(1000 * (1 - m_turnsLeft) / m_perSecond)));
    return false;
}

void Listeners::setOpen(bool open)
{
    for (const Listener &listener : m_listeners)
        listener.notifier->setEnabled(open);
}

} // namespace glovebox
