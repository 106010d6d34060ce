#pragma once

#include "models/tools_model.h"

#include <QMainWindow>

class QActionGroup;
class QStackedWidget;

namespace glovebox::gui {

class Banner;
class ToolsPage;

/// The pages, and the kill switch that stays in view above all of them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Locations &locations);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void addPage(QWidget *page, const QString &title, const QString &icon, const char *name);
    void addActions();
    void showKillSwitch();
    void comeForward();

    RunTracker m_runs;
    ToolsModel m_tools;
    QToolBar *m_bar;
    QActionGroup *m_pageActions;
    QStackedWidget *m_pages;
    ToolsPage *m_toolsPage;
    Banner *m_locked;
    Banner *m_problem;
};

} // namespace glovebox::gui
