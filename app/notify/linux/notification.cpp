#include "notification.h"

#include "base/error.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QTimer>

namespace glovebox {
namespace {

constexpr QLatin1String service("org.freedesktop.Notifications");
constexpr QLatin1String object("/org/freedesktop/Notifications");

/// On a freedesktop.org desktop, with its buttons.
class BusNotification : public QObject, public Notification {
    Q_OBJECT
public:
    explicit BusNotification(const QString &busAddress);

    unsigned show(const Content &content, unsigned replaced) override;
    Choice awaitChoice(const std::function<bool()> &isCurrent) override;

private slots:
    void takeAction(uint number, const QString &action);
    void takeClosing(uint number);

private:
    [[nodiscard]] QVariant call(const QString &method, const QVariantList &arguments = {}) const;

    QDBusConnection m_bus;
    QEventLoop m_waiting;
    unsigned m_number = 0;
    bool m_hasButtons = false;
    Choice m_chosen = Choice::Nothing;
};

BusNotification::BusNotification(const QString &busAddress)
    : m_bus(QDBusConnection::connectToBus(busAddress, u"desktop"_s))
{
    // Only from the desktop's own service.
    m_bus.connect(service, object, service, u"ActionInvoked"_s, this, SLOT(takeAction(uint, QString)));
    m_bus.connect(service, object, service, u"NotificationClosed"_s, this, SLOT(takeClosing(uint)));
}

QVariant BusNotification::call(const QString &method, const QVariantList &arguments) const
{
    constexpr int timeoutMillis = 5000;
    QDBusMessage message = QDBusMessage::createMethodCall(service, object, service, method);
    message.setArguments(arguments);
    return m_bus.call(message, QDBus::Block, timeoutMillis).arguments().value(0);
}

unsigned BusNotification::show(const Content &content, unsigned replaced)
{
    const QStringList abilities = call(u"GetCapabilities"_s).toStringList();
    m_hasButtons = abilities.contains(u"actions");
    QStringList lines = content.lines;
    QStringList actions;
    if (m_hasButtons)
        actions << u"default"_s << Tr::tr("Open Glovebox") << u"review"_s << Tr::tr("Review");
    else
        lines << Tr::tr("Open Glovebox to review this.");
    if (m_hasButtons && content.offersKillSwitch)
        actions << u"stop"_s << Tr::tr("Stop Everything");

    // The title is plain text everywhere, and the body only where the desktop says so.
    const QString body = lines.join(u'\n');
    const QString application = u"org.glovebox.Glovebox"_s;
    m_number = call(u"Notify"_s,
                    {u"Glovebox"_s, replaced, application, content.title,
                     abilities.isEmpty() || abilities.contains(u"body-markup") ? body.toHtmlEscaped() : body,
                     actions, QVariantMap{{u"desktop-entry"_s, application}}, -1})
                   .toUInt();
    return m_number;
}

Notification::Choice BusNotification::awaitChoice(const std::function<bool()> &isCurrent)
{
    if (!m_hasButtons || m_number == 0)
        return Choice::Nothing;
    QTimer look;
    look.callOnTimeout(this, [&, deadline = QDeadlineTimer(std::chrono::hours(12))] {
        if (deadline.hasExpired())
            static_cast<void>(call(u"CloseNotification"_s, {m_number}));
        if (deadline.hasExpired() || !m_bus.isConnected() || !isCurrent())
            m_waiting.quit();
    });
    look.start(std::chrono::seconds(5));
    m_waiting.exec();
    return m_chosen;
}

void BusNotification::takeAction(uint number, const QString &action)
{
    if (number == m_number)
        m_chosen = action == u"stop" ? Choice::StopEverything : Choice::Review;
    takeClosing(number);
}

void BusNotification::takeClosing(uint number)
{
    if (number == m_number)
        m_waiting.quit();
}

} // namespace

std::unique_ptr<QCoreApplication> Notification::createApplication(int &argc, char **argv)
{
    return std::make_unique<QCoreApplication>(argc, argv);
}

std::unique_ptr<Notification> Notification::create(const QString &busAddress)
{
    return std::make_unique<BusNotification>(busAddress);
}

} // namespace glovebox

#include "notification.moc"
