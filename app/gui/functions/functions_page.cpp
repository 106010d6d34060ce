#include "functions/functions_page.h"

#include "base/text.h"
#include "functions/call_panel.h"
#include "widgets/look.h"

#include <QListWidget>
#include <QSplitter>

namespace glovebox::gui {

FunctionsPage::FunctionsPage()
    : m_splitter(new QSplitter)
    , m_list(new QListWidget)
{
    m_list->setObjectName("functionList");
    m_list->setAccessibleName(tr("Functions"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(2);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_list);
    m_splitter->addWidget(new QWidget);
    m_splitter->setSizes({200, 550});
    connect(m_list, &QListWidget::currentRowChanged, this, &FunctionsPage::showFunction);

    // In the order of ToolSession::State.
    addWidget(placeholder(tr("Not running here"),
                          tr("Choose Run to start the tool in its sandbox and try its functions.")));
    addWidget(placeholder(tr("Starting…"), tr("Waiting for the tool to list its functions.")));
    addWidget(m_splitter);
}

void FunctionsPage::setSession(ToolSession *session)
{
    if (m_session)
        m_session->disconnect(this);
    m_session = session;
    m_listed = {};
    connect(session, &ToolSession::changed, this, &FunctionsPage::refresh);
    refresh();
}

void FunctionsPage::refresh()
{
    setCurrentIndex(static_cast<int>(m_session->state()));
    if (m_listed == m_session->functions())
        return;
    m_list->clear();
    m_listed = m_session->functions();
    for (const Json &function : m_listed)
        m_list->addItem(visibleLine(textAt(function, "name"), 80));
    m_list->setCurrentRow(0);
}

void FunctionsPage::showFunction(int row)
{
    QWidget *panel = row < 0 ? placeholder(tr("No functions"), tr("The tool lists none."))
                             : new CallPanel(m_session->client(), m_listed.at(static_cast<std::size_t>(row)));
    m_splitter->replaceWidget(1, panel)->deleteLater();
}

} // namespace glovebox::gui
