#include "models/tool_session.h"

#include "models/session_worker.h"

namespace glovebox::gui {

ToolSession::ToolSession(Locations locations, QString tool, QObject *parent)
    : QObject(parent)
    , m_locations(std::move(locations))
    , m_tool(std::move(tool))
{
}

ToolSession::~ToolSession()
{
    m_thread.quit();
    m_thread.wait();
}

void ToolSession::createWorker()
{
    m_worker = new SessionWorker;
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    connect(m_worker, &SessionWorker::failed, this, &ToolSession::failed);
    connect(m_worker, &SessionWorker::listed, this,
            [this](const QList<Offer> &offers) { enter(State::Ready, offers); });
    connect(m_worker, &SessionWorker::ended, this, [this] { enter(State::Idle); });
    connect(m_worker, &SessionWorker::progressed, this,
            [this](int serial, double share, const QString &text) {
                amend(serial, [&](Exchange &exchange) {
                    std::tie(exchange.share, exchange.progressText) = std::pair(share, text);
                });
            });
    connect(m_worker, &SessionWorker::answered, this,
            [this](int serial, qint64 millis, const Presentation &outcome) {
                amend(serial, [&](Exchange &exchange) {
                    std::tie(exchange.millis, exchange.outcome) = std::pair(millis, outcome);
                });
            });
    m_thread.start();
}

void ToolSession::start()
{
    if (m_state != State::Idle)
        return;
    if (!m_worker)
        createWorker();
    QMetaObject::invokeMethod(m_worker, std::bind_front(&SessionWorker::open, m_worker, m_locations, m_tool));
    enter(State::Starting);
}

int ToolSession::ask(const Offer &offer, const Json &arguments)
{
    constexpr qsizetype exchangesKept = 50;
    const int serial = ++m_lastSerial;
    m_history.prepend({serial, offer, arguments, QDateTime::currentDateTime()});
    if (m_history.size() > exchangesKept)
        m_history.removeLast();
    QMetaObject::invokeMethod(
        m_worker, [worker = m_worker, serial, method = offer.method(),
                   parameters = offer.parameters(arguments)] { worker->ask(serial, method, parameters); });
    emit exchangeChanged(serial);
    return serial;
}

void ToolSession::cancel(int serial)
{
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, serial] { worker->cancel(serial); });
}

void ToolSession::forgetHistory()
{
    m_history.clear();
    emit exchangeChanged(m_lastSerial);
}

const Exchange *ToolSession::exchange(int serial) const
{
    const auto found = std::ranges::find(m_history, serial, &Exchange::serial);
    return found == m_history.end() ? nullptr : &*found;
}

void ToolSession::amend(int serial, const std::function<void(Exchange &)> &change)
{
    if (const auto found = std::ranges::find(m_history, serial, &Exchange::serial);
        found != m_history.end()) {
        change(*found);
        emit exchangeChanged(serial);
    }
}

void ToolSession::enter(State state, const QList<Offer> &offers)
{
    m_state = state;
    m_offers = offers;
    emit changed();
}

} // namespace glovebox::gui
