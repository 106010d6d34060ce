#pragma once

#include "base/error.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTabWidget;

namespace glovebox::gui {

class Banner;
class EnforcementPage;
class FunctionsPage;
class LogPage;
class PermissionsPage;
class ResourcesPage;
class RunPicker;
class ToolMenu;
class ToolsModel;

/// All about one tool: a header with Run and Stop, over a tab for each aspect.
class ToolDetails : public QWidget {
    Q_OBJECT

public:
    explicit ToolDetails(ToolsModel &tools);
    void showTool(const QString &name);

private:
    QLayout *createHeader();
    void createTabs();
    void refresh();
    void refreshNotice();
    void showRun();
    Result<> approve();
    void run();

    ToolsModel &m_tools;
    QString m_name;
    QMetaObject::Connection m_sessionChanges;
    QMetaObject::Connection m_sessionFailures;

    QLabel *m_title;
    QLabel *m_origin;
    QLabel *m_description;
    QPushButton *m_run;
    QPushButton *m_stop;
    ToolMenu *m_menu;
    Banner *m_notice;
    Banner *m_problem;
    QTabWidget *m_tabs;
    RunPicker *m_runPicker;
    PermissionsPage *m_permissions;
    FunctionsPage *m_functions;
    ResourcesPage *m_resources;
    EnforcementPage *m_enforcement;
    LogPage *m_log;
};

} // namespace glovebox::gui
