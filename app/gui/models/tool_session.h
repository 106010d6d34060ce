#pragma once

#include "base/locations.h"
#include "models/exchange.h"

#include <QThread>

namespace glovebox::gui {

class SessionWorker;

/// The window's own run of one tool, for trying it out.
class ToolSession : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Starting, Ready };

    ToolSession(Locations locations, QString tool, QObject *parent);
    ~ToolSession() override;
    Q_DISABLE_COPY_MOVE(ToolSession)

    void start();

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] const QList<Offer> &offers() const { return m_offers; }

    /// Returns the serial number of the exchange.
    int ask(const Offer &offer, const Json &arguments);
    void cancel(int serial);
    /// The latest first. It outlasts the run, and is never stored.
    [[nodiscard]] const QList<Exchange> &history() const { return m_history; }
    /// The tool is gone, and another may take its name.
    void forgetHistory();
    /// Null if it is no longer in the history.
    [[nodiscard]] const Exchange *exchange(int serial) const;

signals:
    void changed();
    void exchangeChanged(int serial);
    void failed(const glovebox::Error &error);

private:
    void createWorker();
    void enter(State state, const QList<Offer> &offers = {});
    void amend(int serial, const std::function<void(Exchange &)> &change);

    Locations m_locations;
    QString m_tool;
    State m_state = State::Idle;
    QList<Offer> m_offers;
    QList<Exchange> m_history;
    int m_lastSerial = 0;
    QThread m_thread;
    SessionWorker *m_worker = nullptr;
};

} // namespace glovebox::gui
