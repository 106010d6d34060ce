#include "tools/tool_details.h"

#include "base/text.h"
#include "enforcement/enforcement_page.h"
#include "functions/functions_page.h"
#include "log/log_page.h"
#include "models/tools_model.h"
#include "permissions/permissions_page.h"
#include "resources/resources_page.h"
#include "tools/run_picker.h"
#include "tools/tool_menu.h"
#include "widgets/banner.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace glovebox::gui {

ToolDetails::ToolDetails(ToolsModel &tools)
    : m_tools(tools)
    , m_title(plainLabel({}, TextStyle::Title))
    , m_origin(plainLabel({}, TextStyle::Secondary))
    , m_description(plainLabel())
    , m_run(new QPushButton(QIcon::fromTheme(u"media-playback-start"_s), {}))
    , m_stop(new QPushButton(QIcon::fromTheme(u"media-playback-stop"_s), tr("&Stop")))
    , m_menu(new ToolMenu(tools, this))
    , m_notice(new Banner)
    , m_problem(new Banner)
    , m_tabs(new QTabWidget)
    , m_runPicker(new RunPicker(tools.runs()))
    , m_permissions(new PermissionsPage(tools))
    , m_functions(new FunctionsPage)
    , m_resources(new ResourcesPage)
    , m_enforcement(new EnforcementPage)
    , m_log(new LogPage)
{
    createTabs();
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(createHeader());
    column->addWidget(m_tabs, 1);

    const auto showProblem = [this](const Error &error) { m_problem->present(error); };
    connect(m_menu, &ToolMenu::failed, this, showProblem);
    connect(m_permissions, &PermissionsPage::failed, this, showProblem);
    connect(m_permissions, &PermissionsPage::edited, m_problem, &QWidget::hide);
    connect(m_run, &QPushButton::clicked, this, &ToolDetails::run);
    connect(m_stop, &QPushButton::clicked, this,
            [this] { m_tools.runs().stop(m_tools.runs().runningOf(m_name)); });
    connect(m_notice, &Banner::actionTriggered, this, [this, showProblem] {
        if (const Tool *tool = m_tools.find(m_name); tool && tool->approved)
            m_tabs->setCurrentWidget(m_permissions);
        else
            approve().map_error(showProblem);
    });
    connect(m_tabs, &QTabWidget::currentChanged, this, &ToolDetails::refreshNotice);
    connect(&tools, &ToolsModel::toolChanged, this, &ToolDetails::refresh);
    connect(&tools.runs(), &RunTracker::changed, this, &ToolDetails::refresh);
    connect(m_runPicker, &RunPicker::runChanged, this, &ToolDetails::showRun);
}

QLayout *ToolDetails::createHeader()
{
    m_run->setObjectName("run");
    m_stop->setObjectName("stop");
    m_notice->setObjectName("notice");
    m_problem->setObjectName("problem");
    auto *more = new QPushButton(tr("&More"));
    more->setMenu(m_menu);

    auto *titleRow = new QHBoxLayout;
    titleRow->addWidget(m_title, 1);
    for (QPushButton *button : {m_run, m_stop, more})
        titleRow->addWidget(button, 0, Qt::AlignTop);
    auto *header = new QVBoxLayout;
    header->setContentsMargins(16, 12, 16, 6);
    header->addLayout(titleRow);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_origin, m_description, m_notice, m_problem})
        header->addWidget(widget);
    return header;
}

void ToolDetails::createTabs()
{
    m_tabs->setObjectName("toolTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_permissions, tr("Permissions"));
    m_tabs->addTab(m_functions, tr("Functions"));
    m_tabs->addTab(m_resources, tr("Resources"));
    m_tabs->addTab(m_enforcement, tr("Enforcement"));
    m_tabs->addTab(m_log, tr("Log"));
    m_tabs->setCornerWidget(m_runPicker);
}

void ToolDetails::showTool(const QString &name)
{
    m_name = name;
    m_problem->hide();
    m_menu->setTool(name);
    m_permissions->showTool(name);
    m_runPicker->setTool(name);

    ToolSession &session = m_tools.sessionOf(name);
    disconnect(m_sessionChanges);
    disconnect(m_sessionFailures);
    m_sessionChanges = connect(&session, &ToolSession::changed, this, &ToolDetails::refresh);
    m_sessionFailures = connect(&session, &ToolSession::failed, this,
                                [this](const Error &error) { m_problem->present(error); });
    m_functions->setSession(&session);

    if (const Tool *tool = m_tools.find(name); tool && !tool->approved)
        m_tabs->setCurrentWidget(m_permissions);
    refresh();
}

void ToolDetails::refresh()
{
    const Tool *tool = m_tools.find(m_name);
    m_title->setText(tool ? visibleLine(tool->title(), 60) : m_name);
    m_origin->setText(tool ? visibleLine(tr("%1 · version %2").arg(tool->source, tool->manifest.version))
                           : QString());
    m_description->setText(tool ? visibleLine(tool->manifest.description.simplified(), 300) : QString());
    m_description->setVisible(!m_description->text().isEmpty());
    m_tabs->setEnabled(tool != nullptr);

    const bool idle = m_tools.sessionOf(m_name).state() == ToolSession::State::Idle;
    m_run->setText(tool && !tool->approved ? tr("Approve and &Run") : tr("&Run"));
    m_run->setEnabled(tool && !tool->disabled && idle && !m_tools.runs().isKillSwitchThrown());
    m_stop->setEnabled(!m_tools.runs().runningOf(m_name).isEmpty());
    refreshNotice();
}

void ToolDetails::refreshNotice()
{
    const QModelIndex row = m_tools.indexOf(m_name);
    const Tool *tool = m_tools.find(m_name);
    const RunWatcher *ended =
        m_tools.runs().runningOf(m_name).isEmpty() ? m_tools.runs().lastEndedOf(m_name) : nullptr;
    const std::optional<Outcome> outcome = ended ? ended->outcome() : std::nullopt;

    if (row.isValid() && !tool) {
        const Error &error = m_tools.at(row).tool.error();
        m_notice->present(Tone::Bad, messageOf(error), remedyOf(error));
    } else if (tool && tool->disabled) {
        m_notice->present(Tone::Caution, tr("This tool is disabled."),
                          tr("No client can start it. Enable it under More."));
    } else if (tool && !tool->approved) {
        m_notice->present(Tone::Caution, tr("Review what this tool may do."),
                          tr("It cannot start until you approve it, and it gets only what is ticked below."),
                          tr("&Approve"));
    } else if (outcome && outcome->isFault()) {
        const Error why = outcome->explain(ended->status().limits);
        m_notice->present(Tone::Caution, messageOf(why), remedyOf(why));
    } else if (tool && !tool->refusals.isEmpty() && m_tabs->currentWidget() != m_permissions) {
        m_notice->present(
            Tone::Caution,
            tr("Refused: %1").arg(tool->refusals.last().grant.describe(m_tools.store().locations().home)), {},
            tr("Re&view"));
    } else {
        m_notice->hide();
    }
}

void ToolDetails::showRun()
{
    const RunWatcher *chosen = m_runPicker->run();
    const RunStatus *status = chosen && chosen->hasAnswered() ? &chosen->status() : nullptr;
    m_resources->showRun(status);
    m_enforcement->showRun(status);
    m_log->showRun(status);
}

Result<> ToolDetails::approve()
{
    const Policy accepted = m_permissions->ticked();
    return m_tools.modify(m_name, [&](Tool &tool) -> Result<> {
        tool.approve(accepted);
        return {};
    });
}

void ToolDetails::run()
{
    m_problem->hide();
    const Tool *tool = m_tools.find(m_name);
    if (const Result<> approved = tool && !tool->approved ? approve() : Result<>(); !approved) {
        m_problem->present(approved.error());
        return;
    }
    m_tools.sessionOf(m_name).start();
    if (m_tabs->currentWidget() == m_permissions)
        m_tabs->setCurrentWidget(m_functions);
}

} // namespace glovebox::gui
