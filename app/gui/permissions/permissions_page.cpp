#include "permissions/permissions_page.h"

#include "models/tools_model.h"
#include "permissions/suggestions_card.h"
#include "widgets/banner.h"
#include "widgets/card.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QPushButton>
#include <QScrollBar>

namespace glovebox::gui {

using Kind = Grant::Kind;

PermissionsPage::PermissionsPage(ToolsModel &tools)
    : m_tools(tools)
{
    // Queued, so that the focus has moved on from a field whose edit caused the change.
    connect(
        &tools, &ToolsModel::toolChanged, this,
        [this](const QString &name) {
            if (name == m_name)
                rebuild();
        },
        Qt::QueuedConnection);
}

void PermissionsPage::showTool(const QString &name)
{
    // A field that is being edited stores its value as it loses the focus, and that belongs to the old tool.
    if (QWidget *focused = QApplication::focusWidget(); focused && isAncestorOf(focused))
        focused->clearFocus();
    m_name = name;
    m_items.clear();
    m_ticked = {};
    rebuild();
    verticalScrollBar()->setValue(0);
}

void PermissionsPage::rebuild()
{
    const QWidget *focused = QApplication::focusWidget();
    const QString focusName = focused && isAncestorOf(focused) ? focused->objectName() : QString();
    const int position = verticalScrollBar()->value();

    QVBoxLayout *column = scrollingColumn(this);
    const Tool *tool = m_tools.find(m_name);
    const Result<ProtectedPaths> protectedPaths = m_tools.store().protectedPaths();
    if (!protectedPaths)
        emit failed(protectedPaths.error());
    if (!tool || !protectedPaths)
        return;
    collectItems(*tool, *protectedPaths);

    if (!m_tools.runs().runningOf(m_name).isEmpty()) {
        auto *note = new Banner(widget());
        column->addWidget(note);
        note->present(Tone::Neutral, tr("A run keeps the folders and limits that it started with."),
                      tr("Changes to the network apply at once, and others from the next run."));
    }
    const ToolEditor editor = [this](const auto &change) { edit(change); };
    const auto restart = [this] { m_tools.restart(m_name); };
    if (Card *suggested =
            suggestionsCard(*tool, m_tools.store().locations().home, *protectedPaths, editor, restart))
        column->addWidget(suggested);
    column->addWidget(filesCard(*tool));
    column->addWidget(networkCard(*tool));
    column->addWidget(programsCard(*tool));
    if (!tool->manifest.settings.isEmpty())
        column->addWidget(settingsCard(*tool, m_tools.store().locations().home, editor));
    column->addWidget(limitsCard(*tool, editor));
    column->addStretch();

    QTimer::singleShot(0, widget(), [this, position, focusName] {
        verticalScrollBar()->setValue(position);
        if (auto *successor = focusName.isEmpty() ? nullptr : widget()->findChild<QWidget *>(focusName))
            successor->setFocus();
    });
}

void PermissionsPage::collectItems(const Tool &tool, const ProtectedPaths &protectedPaths)
{
    const Request request = tool.request(m_tools.store().locations().home);
    Request listed = request;
    listed.wanted.add(tool.policy);
    for (const Grant &grant : tool.policy.grants) {
        for (const Grant &offer : offersFor(grant))
            listed.wanted.add(offer);
    }
    listed.wanted.add(Grant{Kind::Subprocess});
    listed.wanted.grants.removeIf([this](const Grant &grant) {
        return std::ranges::any_of(m_items, [&](const ReviewItem &item) {
            return item.grant.kind == grant.kind && item.grant.value == grant.value;
        });
    });

    m_requested = request.wanted;
    m_ticked.limits = request.wanted.limits;
    for (const ReviewItem &item : review(listed, protectedPaths)) {
        m_items.append(item);
        if (!tool.approved && m_requested.allows(item.grant) && !item.obstacle && !item.needsOwnConsent)
            m_ticked.add(item.grant);
    }
}

Card *PermissionsPage::filesCard(const Tool &tool)
{
    auto *card = new Card(tr("Folders and files"));
    card->addToHeading(addButton(tr("Let It Read…"), "addReadFolder", [this] { askForFolder(Kind::Read); }));
    card->addToHeading(
        addButton(tr("Let It Change…"), "addWriteFolder", [this] { askForFolder(Kind::Write); }));
    addRows(*card, tool, {Kind::Read, Kind::Write, Kind::Socket});
    if (card->isEmpty()) {
        card->addRow(tr("None of your files"),
                     {{tr("It has only a private home of its own.")},
                      {tool.lacksFolder() ? tool.manifest.request.reasons.value(u"folders"_s) : QString(),
                       Tone::Caution}});
    }
    for (const auto &[project, policy] : tool.projects.asKeyValueRange())
        card->addRow(tr("More in the project %1").arg(project), {{policy.summary()}});

    auto *record = new QCheckBox;
    record->setObjectName("recordFiles");
    record->setChecked(tool.recordFiles);
    connect(record, &QCheckBox::clicked, this, [this](bool on) {
        edit([on](Tool &changed) -> Result<> {
            changed.recordFiles = on;
            return {};
        });
    });
    card->addRow(tr("Record file activity"),
                 {{tr("Logs each file that it uses or is refused. This slows the tool.")}}, record);
    return card;
}

Card *PermissionsPage::networkCard(const Tool &tool)
{
    auto *card = new Card(tr("Network"));
    card->addToHeading(addButton(tr("Add Port…"), "addPort", [this] {
        askForText(Kind::Listen, tr("Add Port"),
                   tr("Programs on this computer may connect to the tool on the port:"));
    }));
    card->addToHeading(addButton(tr("Add Host…"), "addHost", [this] {
        askForText(Kind::Net, tr("Add Host"),
                   tr("Such as api.example.com, *.example.com or localhost:5432:"));
    }));
    addRows(*card, tool, {Kind::Net, Kind::Listen, Kind::Resolve, Kind::PrivateHost, Kind::Never});
    if (card->isEmpty())
        card->addRow(tr("No hosts"), {{tr("While Glovebox is open, you are asked when it tries one.")}});
    return card;
}

Card *PermissionsPage::programsCard(const Tool &tool)
{
    auto *card = new Card(tr("Programs and variables"));
    card->addToHeading(addButton(tr("Add Variable…"), "addVariable", [this] {
        askForText(Kind::Env, tr("Add Variable"),
                   tr("The tool gets the value that its client has for the variable named:"));
    }));
    if (!tool.runtime.path.isEmpty())
        card->addRow(tr("Runs on %1").arg(tool.runtime.path));
    addRows(*card, tool, {Kind::Subprocess, Kind::Env});
    return card;
}

void PermissionsPage::addRows(Card &card, const Tool &tool, std::initializer_list<Kind> kinds)
{
    for (const ReviewItem &item : std::as_const(m_items)) {
        if (std::ranges::find(kinds, item.grant.kind) == kinds.end())
            continue;
        // What is granted is shown as it was stored, even if its path leads elsewhere by now.
        const auto held = std::ranges::find_if(tool.policy.grants, [&](const Grant &grant) {
            return grant.kind == item.grant.kind && grant.value == item.grant.value;
        });
        const bool isHeld = held != tool.policy.grants.end();
        const Grant grant = isHeld ? *held : item.grant;

        QList<Card::Remark> remarks;
        if (m_requested.allows(grant))
            remarks.append({item.reason.isEmpty() ? tr("The tool asks for this.")
                                                  : tr("The publisher says: %1").arg(item.reason)});
        for (const QString &warning : item.warnings)
            remarks.append({tr("Warning: %1").arg(warning), Tone::Caution});
        if (item.obstacle)
            remarks.append({describe(*item.obstacle), Tone::Bad});

        auto *box = new QCheckBox;
        box->setObjectName(grant.asArguments());
        box->setChecked(isHeld || (!tool.approved && m_ticked.allows(grant)));
        box->setEnabled(isHeld || !item.obstacle);
        connect(box, &QCheckBox::clicked, this, [this, grant](bool on) { toggle(grant, on); });
        card.addRow(grant.describe(m_tools.store().locations().home), remarks, box);
    }
}

QPushButton *PermissionsPage::addButton(const QString &text, const char *name,
                                        const std::function<void()> &ask)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, ask);
    return button;
}

void PermissionsPage::askForFolder(Kind kind)
{
    auto *dialog = new QFileDialog(this,
                                   kind == Kind::Read ? tr("Choose a Folder That It May Read")
                                                      : tr("Choose a Folder That It May Change"),
                                   m_tools.store().locations().home);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, kind](const QString &folder) { give(kind, folder); });
    dialog->open();
}

void PermissionsPage::askForText(Kind kind, const QString &title, const QString &question)
{
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(question);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, kind](const QString &text) { give(kind, text.trimmed()); });
    dialog->open();
}

void PermissionsPage::toggle(const Grant &grant, bool on)
{
    m_ticked.remove(grant);
    edit([&](Tool &tool) -> Result<> {
        // The row's own grant, with the place that it showed: its links are not resolved again.
        if (on)
            tool.policy.add(grant);
        else
            tool.policy.remove(grant);
        return {};
    });
}

void PermissionsPage::give(Kind kind, const QString &text)
{
    edit([&](Tool &tool) -> Result<> {
        TRY_ASSIGN(const ProtectedPaths protectedPaths, m_tools.store().protectedPaths());
        TRY_ASSIGN(const Grant typed, parseGrant(kind, text, m_tools.store().locations().home));
        TRY_ASSIGN(const Grant vetted, vetGrant(typed, protectedPaths));
        tool.policy.add(vetted);
        return {};
    });
}

void PermissionsPage::edit(const std::function<Result<>(Tool &)> &change)
{
    if (const Result<> stored = m_tools.modify(m_name, change))
        emit edited();
    else
        emit failed(stored.error());
}

} // namespace glovebox::gui
