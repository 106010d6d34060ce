#include "notification.h"
#include <QApplication>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QSystemTrayIcon>
#include <QTimer>

namespace glovebox {
namespace {

/// The message of a tray icon, which Windows shows as a notification without a program being registered. It
/// lasts as long as the icon.
class TrayNotification : public Notification {
public:
    unsigned show(const Content &content, unsigned /*replaced*/) override
    {
        m_icon.setToolTip(content.title);
        m_icon.show();
        m_icon.showMessage(content.title, content.lines.join(u'\n'), QSystemTrayIcon::Warning);
        return 1;
    }

    Choice awaitChoice(const std::function<bool()> &isCurrent) override
    {
        QEventLoop waiting;
        const auto choose = [&] { waiting.exit(1); };
        QObject::connect(&m_icon, &QSystemTrayIcon::messageClicked, &waiting, choose);
        QObject::connect(&m_icon, &QSystemTrayIcon::activated, &waiting, choose);
        QTimer look;
        look.callOnTimeout(&waiting, [&, deadline = QDeadlineTimer(std::chrono::minutes(10))] {
            if (deadline.hasExpired() || !isCurrent())
                waiting.quit();
        });
        look.start(std::chrono::seconds(1));
        return m_icon.isVisible() && waiting.exec() == 1 ? Choice::Review : Choice::Nothing;
    }

private:
    QSystemTrayIcon m_icon{QIcon(QStringLiteral(":/icons/glovebox.png"))};
};

} // namespace

std::unique_ptr<QCoreApplication> Notification::createApplication(int &argc, char **argv)
{
    return std::make_unique<QApplication>(argc, argv);
}

std::unique_ptr<Notification> Notification::create(const QString & /*busAddress*/)
{
    return std::make_unique<TrayNotification>();
}

} // namespace glovebox
