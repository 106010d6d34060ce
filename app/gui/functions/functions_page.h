#pragma once

#include "models/tool_session.h"

#include <QPointer>
#include <QStackedWidget>

class QListWidget;
class QSplitter;

namespace glovebox::gui {

/// The functions of the window's own run of a tool.
class FunctionsPage : public QStackedWidget {
    Q_OBJECT

public:
    FunctionsPage();
    void setSession(ToolSession *session);

private:
    void refresh();
    void showFunction(int row);

    QPointer<ToolSession> m_session;
    Json m_listed;
    QSplitter *m_splitter;
    QListWidget *m_list;
};

} // namespace glovebox::gui
