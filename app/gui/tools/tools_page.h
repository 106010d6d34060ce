#pragma once

#include <QStackedWidget>

class QListView;

namespace glovebox::gui {

class ToolDetails;
class ToolsModel;

/// The list of tools beside the details of the chosen one, or an invitation to add the first.
class ToolsPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit ToolsPage(ToolsModel &tools);

    void addTool();
    void select(const QString &name);

private:
    void followModel();

    ToolsModel &m_tools;
    QListView *m_list;
    ToolDetails *m_details;
};

} // namespace glovebox::gui
