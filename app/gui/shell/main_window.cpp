#include "shell/main_window.h"

#include "doctor/doctor_page.h"
#include "prompts/prompt_stack.h"
#include "settings/network_page.h"
#include "shell/tray.h"
#include "tools/tools_page.h"
#include "widgets/banner.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QToolBar>
#include <QToolButton>

namespace glovebox::gui {

MainWindow::MainWindow(const Locations &locations)
    : m_runs(locations)
    , m_tools(Store(locations), m_runs)
    , m_bar(addToolBar(tr("Main")))
    , m_pageActions(new QActionGroup(this))
    , m_pages(new QStackedWidget)
    , m_toolsPage(new ToolsPage(m_tools))
    , m_locked(new Banner)
    , m_problem(new Banner)
{
    setWindowTitle(u"Glovebox"_s);
    setWindowIcon(applicationIcon());
    setContextMenuPolicy(Qt::NoContextMenu);
    m_bar->setMovable(false);
    m_bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addPage(m_toolsPage, tr("&Tools"), u"applications-utilities"_s, "toolsPage");
    addPage(new DoctorPage(locations), tr("&Doctor"), u"security-high"_s, "doctorPage");
    addPage(new NetworkPage(locations), tr("&Network"), u"network-wired"_s, "networkPage");
    addActions();

    setCentralWidget(new QWidget);
    auto *column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_locked);
    column->addWidget(m_problem);
    column->addWidget(m_pages, 1);

    m_locked->setObjectName("locked");
    connect(m_locked, &Banner::actionTriggered, &m_runs, &RunTracker::resume);
    connect(&m_runs, &RunTracker::changed, this, &MainWindow::showKillSwitch);
    connect(&m_runs, &RunTracker::failed, this, [this](const Error &error) {
        m_problem->present(error);
        comeForward();
    });
    connect(new Tray(m_runs, this), &Tray::windowRequested, this, &MainWindow::comeForward);
    new PromptStack(m_runs, this);
    resize(1024, 700);
}

MainWindow::~MainWindow()
{
    // The views go before the models that they refer to.
    delete centralWidget();
}

void MainWindow::addPage(QWidget *page, const QString &title, const QString &icon, const char *name)
{
    QAction *action = m_bar->addAction(QIcon::fromTheme(icon), title, page,
                                       [this, page] { m_pages->setCurrentWidget(page); });
    m_bar->widgetForAction(action)->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(m_pages->addWidget(page) == 0);
    m_pageActions->addAction(action);
}

void MainWindow::addActions()
{
    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_bar->addWidget(gap);

    QAction *add =
        m_bar->addAction(QIcon::fromTheme(u"list-add"_s), tr("Add a Tool…"), QKeySequence::New, this, [this] {
            m_pageActions->actions().first()->trigger();
            m_toolsPage->addTool();
        });
    m_bar->widgetForAction(add)->setObjectName("addTool");
    m_bar->addSeparator();

    const QKeySequence shortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_K);
    QAction *kill = m_bar->addAction(QIcon::fromTheme(u"process-stop"_s), tr("Stop Everything"), shortcut,
                                     &m_runs, &RunTracker::throwKillSwitch);
    kill->setShortcutContext(Qt::ApplicationShortcut);
    kill->setToolTip(tr("End every run at once, and refuse new ones until you resume (%1)")
                         .arg(shortcut.toString(QKeySequence::NativeText)));
    m_bar->widgetForAction(kill)->setObjectName("killSwitch");

    addAction(tr("Quit"), QKeySequence::Quit, this, [] { QApplication::exit(); });
}

void MainWindow::showKillSwitch()
{
    if (m_runs.isKillSwitchThrown())
        m_locked->present(Tone::Bad, tr("Everything is stopped."),
                          tr("No tool can start, here or from an AI client, until you resume."),
                          tr("Resume"));
    else
        m_locked->hide();
}

void MainWindow::comeForward()
{
    showNormal();
    raise();
    activateWindow();
}

// With a tray the kill switch stays at hand there. Without one, a hidden window could never be found again.
void MainWindow::closeEvent(QCloseEvent *event)
{
    QApplication::setQuitOnLastWindowClosed(!QSystemTrayIcon::isSystemTrayAvailable());
    event->accept();
}

} // namespace glovebox::gui
