#include "network/entrances.h"

namespace glovebox {

Entrances::Entrances(qint64 perSecond)
    : m_perSecond(static_cast<double>(perSecond))
    , m_turnsLeft(m_perSecond)
{
    m_sinceTurn.start();
    m_reopen.setSingleShot(true);
    connect(&m_reopen, &QTimer::timeout, this, [this] { setOpen(true); });
}

void Entrances::addInside(Descriptor listener, Handler handler)
{
    constexpr std::size_t maxListeners = 512;
    if (const auto oldest = std::ranges::find(m_entrances, false, &Entrance::offered);
        m_entrances.size() >= maxListeners && oldest != m_entrances.end()) {
        oldest->notifier.reset();
        m_entrances.erase(oldest);
    }
    add(std::move(listener), false, std::move(handler));
}

Result<> Entrances::offer(int port, const Handler &handler)
{
    TRY_ASSIGN(Descriptor v4, sockets::listen(*Address::parse(u"127.0.0.1"_s), port));
    add(std::move(v4), true, handler);
    // Not every machine has IPv6.
    if (Result<Descriptor> v6 = sockets::listen(*Address::parse(u"::1"_s), port))
        add(std::move(*v6), true, handler);
    return {};
}

bool Entrances::offers(int port) const
{
    return std::ranges::any_of(
        m_entrances, [port](const Entrance &entrance) { return entrance.offered && entrance.port == port; });
}

void Entrances::closeIf(const std::function<bool(int, bool)> &isUnwanted)
{
    for (Entrance &entrance : m_entrances) {
        if (isUnwanted(entrance.port, entrance.offered))
            entrance.notifier.reset();
    }
    std::erase_if(m_entrances, [](const Entrance &entrance) { return !entrance.notifier; });
}

void Entrances::add(Descriptor listener, bool offered, Handler handler)
{
    auto notifier = std::make_unique<QSocketNotifier>(listener.get(), QSocketNotifier::Read);
    notifier->setEnabled(!m_reopen.isActive());
    connect(notifier.get(), &QSocketNotifier::activated, this,
            [this, number = listener.get(), handler = std::move(handler)] {
                const auto entrance = std::ranges::find(
                    m_entrances, number, [](const Entrance &each) { return each.socket.get(); });
                if (!takeTurn())
                    return;
                if (sockets::Accepted accepted = sockets::accept(entrance->socket); accepted.socket)
                    handler(std::move(accepted));
            });
    const int port = sockets::portOf(listener);
    m_entrances.push_back({std::move(listener), port, offered, std::move(notifier)});
}

bool Entrances::takeTurn()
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

void Entrances::setOpen(bool open)
{
    for (const Entrance &entrance : m_entrances)
        entrance.notifier->setEnabled(open);
}

} // namespace glovebox
