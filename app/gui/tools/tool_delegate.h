#pragma once

#include <QStyledItemDelegate>

namespace glovebox::gui {

class ToolsModel;

/// Draws a tool's row: its name, its state, what it may do, and its last minute of CPU.
class ToolDelegate : public QStyledItemDelegate {
public:
    ToolDelegate(const ToolsModel &tools, QObject *parent)
        : QStyledItemDelegate(parent)
        , m_tools(tools)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const ToolsModel &m_tools;
};

} // namespace glovebox::gui
