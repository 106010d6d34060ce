#pragma once

#include <QMenu>
#include <QSystemTrayIcon>

namespace glovebox::gui {

class RunTracker;

/// Shows whether anything runs, lists the runs, and holds the kill switch.
class Tray : public QSystemTrayIcon {
    Q_OBJECT

public:
    Tray(RunTracker &runs, QObject *parent);

signals:
    void windowRequested();

private:
    void refresh();

    RunTracker &m_runs;
    QMenu m_menu;
    QList<QAction *> m_runActions;
    QAction *m_endOfRuns;
    QAction *m_kill;
    QAction *m_resume;
};

} // namespace glovebox::gui
