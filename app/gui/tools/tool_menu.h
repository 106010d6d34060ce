#pragma once

#include "base/error.h"

#include <QMenu>

namespace glovebox::gui {

class ToolsModel;

/// The things that are done to a tool now and then.
class ToolMenu : public QMenu {
    Q_OBJECT

public:
    ToolMenu(ToolsModel &tools, QWidget *parent);
    void setTool(const QString &name) { m_name = name; }

signals:
    void failed(const glovebox::Error &error);

private:
    void populate();
    void copyClientEntry() const;
    void chooseRuntime();
    void setDisabled(bool disabled);
    void confirmRemoval();
    void report(const Result<> &result);

    ToolsModel &m_tools;
    QString m_name;
};

} // namespace glovebox::gui
