#include "shell/tray.h"

#include "models/run_tracker.h"
#include "widgets/look.h"

#include <QApplication>
#include <QPainter>

namespace glovebox::gui {
namespace {

enum class Mark : std::uint8_t { None, Running, Locked };

/// The marks differ in shape as well as in colour.
QIcon iconWith(Mark mark)
{
    constexpr int size = 64;
    QPixmap picture(size, size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    applicationIcon().paint(&painter, picture.rect());
    if (mark != Mark::None) {
        painter.setPen(QPen(Qt::white, 2));
        painter.setBrush(QColor(mark == Mark::Running ? 0x1b9a53 : 0xd32f2f));
        painter.drawEllipse(QPoint(46, 46), 17, 17);
        painter.setBrush(Qt::white);
        if (mark == Mark::Running)
            painter.drawPolygon(QPolygon({{41, 38}, {41, 54}, {54, 46}}));
        else
            painter.drawRect(37, 44, 18, 4);
    }
    painter.end();
    return picture;
}

} // namespace

Tray::Tray(RunTracker &runs, QObject *parent)
    : QSystemTrayIcon(parent)
    , m_runs(runs)
{
    m_menu.addAction(tr("&Show Glovebox"), this, &Tray::windowRequested);
    m_menu.addSeparator();
    m_endOfRuns = m_menu.addSeparator();
    m_kill = m_menu.addAction(QIcon::fromTheme(u"process-stop"_s), tr("Stop &Everything"), &runs,
                              &RunTracker::throwKillSwitch);
    m_kill->setObjectName("trayKillSwitch");
    m_resume = m_menu.addAction(tr("&Resume"), &runs, &RunTracker::resume);
    m_menu.addSeparator();
    m_menu.addAction(QIcon::fromTheme(u"application-exit"_s), tr("&Quit"), this,
                     [] { QApplication::exit(); });
    setContextMenu(&m_menu);

    connect(this, &QSystemTrayIcon::activated, this, [this](ActivationReason reason) {
        if (reason == Trigger)
            emit windowRequested();
    });
    connect(&runs, &RunTracker::changed, this, &Tray::refresh);
    refresh();
    show();
}

void Tray::refresh()
{
    for (QAction *old : std::exchange(m_runActions, {})) {
        m_menu.removeAction(old);
        old->deleteLater();
    }
    for (RunWatcher *run : m_runs.running()) {
        const RunRecord &record = run->status().record;
        auto *stop = m_runActions.emplace_back(new QAction(
            tr("Stop %1 (%2)").arg(shownOnButton(record.label()), shownOnButton(record.client)), &m_menu));
        connect(stop, &QAction::triggered, run, [this, run] { m_runs.stop({run}); });
        m_menu.insertAction(m_endOfRuns, stop);
    }

    const bool locked = m_runs.isKillSwitchThrown();
    m_resume->setVisible(locked);
    setIcon(iconWith(locked ? Mark::Locked : m_runActions.isEmpty() ? Mark::None : Mark::Running));
    setToolTip(locked ? tr("Glovebox: everything is stopped")
                      : tr("Glovebox: %1 running").arg(m_runActions.size()));
}

} // namespace glovebox::gui
