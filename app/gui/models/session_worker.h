#pragma once

#include "mcp/client.h"
#include "models/exchange.h"

#include <QElapsedTimer>

namespace glovebox::gui {

/// The half of a ToolSession that lives on a thread of its own, because a tool's answer may be 64 MiB of
/// JSON.
class SessionWorker : public QObject {
    Q_OBJECT

public:
    void open(const Locations &locations, const QString &tool);
    void ask(int serial, const QString &method, Json parameters);
    void cancel(int serial);

signals:
    void listed(const QList<glovebox::gui::Offer> &offers);
    void progressed(int serial, double share, const QString &text);
    void answered(int serial, qint64 millis, const glovebox::gui::Presentation &outcome);
    void failed(const glovebox::Error &error);
    void ended();

private:
    void listAll();
    void listFrom(std::size_t step, QList<Offer> offers);
    void takeNotice(const QString &method, const Json &parameters);

    Client *m_client = nullptr;
    QHash<int, qint64> m_requests;
    bool m_listing = false;
    bool m_listsAreStale = false;
    QElapsedTimer m_sinceProgress;
};

} // namespace glovebox::gui
