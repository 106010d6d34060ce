#pragma once

#include "clients/removal.h"
#include "models/tools_model.h"

#include <QWidget>

class QPushButton;

namespace glovebox::gui {

class Banner;
class Card;
class FormArea;

/// The tools that were removed, to bring back or to delete for good.
class TrashPage : public QWidget {
    Q_OBJECT

public:
    explicit TrashPage(ToolsModel &tools);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Row {
        TrashItem item;
        QString whyTokensAreKept;
    };

    void look();
    void draw();
    void addRow(Card &card, const Row &row);
    void confirmDeleting(const QList<Row> &rows, NeededTokens tokens);
    void perform(const std::function<Result<>(const Store &)> &work);

    ToolsModel &m_tools;
    QList<Row> m_rows;
    Banner *m_outcome;
    FormArea *m_form;
    QPushButton *m_empty;
    Queue m_queue;
};

} // namespace glovebox::gui
