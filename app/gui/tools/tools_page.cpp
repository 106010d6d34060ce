#include "tools/tools_page.h"

#include "models/tools_model.h"
#include "tools/add_tool_dialog.h"
#include "tools/tool_delegate.h"
#include "tools/tool_details.h"

#include <QListView>
#include <QPushButton>
#include <QSplitter>

namespace glovebox::gui {

ToolsPage::ToolsPage(ToolsModel &tools)
    : m_tools(tools)
    , m_list(new QListView)
    , m_details(new ToolDetails(tools))
{
    auto *add = new QPushButton(QIcon::fromTheme(u"list-add"_s), tr("Add a Tool…"));
    add->setObjectName("addFirstTool");
    connect(add, &QPushButton::clicked, this, &ToolsPage::addTool);
    addWidget(placeholder(tr("No tools yet"),
                          tr("Add an MCP server from npm or from a folder. It runs in a sandbox, and gets "
                             "only what you grant."),
                          add));

    m_list->setObjectName("toolList");
    m_list->setAccessibleName(tr("Tools"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformItemSizes(true);
    m_list->setModel(&tools);
    m_list->setItemDelegate(new ToolDelegate(tools, m_list));
    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_list);
    splitter->addWidget(m_details);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({250, 750});
    addWidget(splitter);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &current) { m_details->showTool(current.data().toString()); });
    connect(&tools, &ToolsModel::rowsInserted, this, &ToolsPage::followModel);
    connect(&tools, &ToolsModel::rowsRemoved, this, &ToolsPage::followModel);
    followModel();
}

void ToolsPage::addTool()
{
    auto *dialog = new AddToolDialog(m_tools.store(), this);
    connect(dialog, &AddToolDialog::installed, this, [this](const QString &name) {
        m_tools.reload();
        select(name);
    });
    dialog->open();
}

void ToolsPage::select(const QString &name)
{
    m_list->setCurrentIndex(m_tools.indexOf(name));
}

void ToolsPage::followModel()
{
    setCurrentIndex(m_tools.rowCount() == 0 ? 0 : 1);
    if (!m_list->currentIndex().isValid())
        m_list->setCurrentIndex(m_tools.index(0));
}

} // namespace glovebox::gui
