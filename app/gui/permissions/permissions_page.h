#pragma once

#include "policy/approval.h"
#include "store/tool.h"

#include <QScrollArea>

namespace glovebox::gui {

class Card;
class ToolsModel;

/// What a tool asks for beside what it has. For an approved tool each change is stored at once; for one under
/// review, the ticks on its requests wait for the approval.
class PermissionsPage : public QScrollArea {
    Q_OBJECT

public:
    explicit PermissionsPage(ToolsModel &tools);

    void showTool(const QString &name);
    /// What approving the tool now would add to its policy.
    [[nodiscard]] const Policy &ticked() const { return m_ticked; }

signals:
    void edited();
    void failed(const glovebox::Error &error);

private:
    void rebuild();
    void collectItems(const Tool &tool, const ProtectedPaths &protectedPaths);
    [[nodiscard]] Card *filesCard(const Tool &tool);
    [[nodiscard]] Card *networkCard(const Tool &tool);
    [[nodiscard]] Card *programsCard(const Tool &tool);
    void addRows(Card &card, const Tool &tool, std::initializer_list<Grant::Kind> kinds);
    [[nodiscard]] QPushButton *addButton(const QString &text, const char *name,
                                         const std::function<void()> &ask);
    void askForFolder(Grant::Kind kind);
    void askForText(Grant::Kind kind, const QString &title, const QString &question);

    void toggle(const Grant &grant, bool on);
    void give(Grant::Kind kind, const QString &text);
    void edit(const std::function<Result<>(Tool &)> &change);

    ToolsModel &m_tools;
    QString m_name;
    /// The rows. One that is unticked stays until another tool is shown, so a slip is easily undone.
    QList<ReviewItem> m_items;
    Policy m_requested;
    Policy m_ticked;
};

} // namespace glovebox::gui
