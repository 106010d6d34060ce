#include "tools/tool_menu.h"

#include "install/installer.h"
#include "models/tools_model.h"
#include "run/tool_lifecycle.h"
#include "widgets/background.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace glovebox::gui {

ToolMenu::ToolMenu(ToolsModel &tools, QWidget *parent)
    : QMenu(parent)
    , m_tools(tools)
{
    connect(this, &QMenu::aboutToShow, this, &ToolMenu::populate);
}

void ToolMenu::populate()
{
    clear();
    if (const Tool *tool = m_tools.find(m_name)) {
        addAction(tr("&Copy Entry for an AI Client"), this, &ToolMenu::copyClientEntry);
        addAction(tr("Choose R&untime…"), this, &ToolMenu::chooseRuntime)
            ->setEnabled(!tool->runtime.path.isEmpty());
        addAction(tool->disabled ? tr("&Enable") : tr("&Disable"), this,
                  [this, disabled = tool->disabled] { setDisabled(!disabled); });
        addSeparator();
    }
    addAction(tr("&Remove…"), this, &ToolMenu::confirmRemoval);
}

void ToolMenu::copyClientEntry() const
{
    const Locations &locations = m_tools.store().locations();
    const Json entry{{"command", locations.commandLine()},
                     {"args", locations.stateArguments() + QStringList{u"run"_s, m_name}}};
    QApplication::clipboard()->setText(toIndentedJson({{"mcpServers", {{m_name.toStdString(), entry}}}}));
}

void ToolMenu::chooseRuntime()
{
    const QString program =
        QFileDialog::getOpenFileName(parentWidget(), tr("Choose the Program That Runs %1").arg(m_name));
    if (!program.isEmpty())
        report(m_tools.modify(
            m_name, [&](Tool &tool) { return rebindRuntime(tool, program, m_tools.store().locations()); }));
}

void ToolMenu::setDisabled(bool disabled)
{
    inBackground(
        this,
        [store = m_tools.store(), name = m_name, disabled] { return setToolDisabled(store, name, disabled); },
        [this](const Result<> &result) { report(result); });
}

void ToolMenu::confirmRemoval()
{
    auto *question = new QMessageBox(
        QMessageBox::Question, tr("Remove Tool"),
        tr("Remove “%1”? Its runs are stopped, and clients can no longer start it.").arg(m_name),
        QMessageBox::Cancel, parentWidget());
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setCheckBox(new QCheckBox(tr("Also delete the data in its private home")));
    const QPushButton *remove = question->addButton(tr("&Remove"), QMessageBox::DestructiveRole);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(remove, &QPushButton::clicked, this, [this, question, name = m_name] {
        const Store::Data fate = question->checkBox()->isChecked() ? Store::Data::Delete : Store::Data::Keep;
        inBackground(
            this, [store = m_tools.store(), name, fate] { return removeTool(store, name, fate); },
            [this](const Result<> &result) { report(result); });
    });
    question->open();
}

void ToolMenu::report(const Result<> &result)
{
    if (!result)
        emit failed(result.error());
}

} // namespace glovebox::gui
