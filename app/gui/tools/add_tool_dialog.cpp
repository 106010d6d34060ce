#include "tools/add_tool_dialog.h"

#include "install/installer.h"
#include "widgets/background.h"
#include "widgets/banner.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace glovebox::gui {

AddToolDialog::AddToolDialog(Store store, QWidget *parent)
    : QDialog(parent)
    , m_store(std::move(store))
    , m_form(new QWidget)
    , m_source(new QLineEdit)
    , m_name(new QLineEdit)
    , m_scripts(new QCheckBox(tr("Run its install &scripts, in a sandbox with no network")))
    , m_progress(new QProgressBar)
    , m_stage(plainLabel({}, TextStyle::Secondary))
    , m_problem(new Banner)
{
    setWindowTitle(tr("Add a Tool"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_form->setLayout(createForm());
    m_progress->setObjectName("installProgress");
    m_progress->setAccessibleName(tr("Installing"));
    m_progress->setRange(0, 0);
    m_stage->setObjectName("installStage");

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_install = buttons->addButton(tr("&Install"), QDialogButtonBox::AcceptRole);
    m_install->setObjectName("install");
    m_install->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &AddToolDialog::begin);
    connect(buttons, &QDialogButtonBox::rejected, this, &AddToolDialog::reject);
    connect(m_source, &QLineEdit::textChanged, this, [this] { setBusy(false); });

    auto *column = new QVBoxLayout(this);
    column->setSpacing(12);
    column->addWidget(
        plainLabel(tr("The install happens in a sandbox. You review what it asks for before it starts.")));
    for (QWidget *widget : std::initializer_list<QWidget *>{m_form, m_progress, m_stage, m_problem})
        column->addWidget(widget);
    column->addStretch();
    column->addWidget(buttons);
    setBusy(false);
    resize(600, 260);
}

AddToolDialog::~AddToolDialog()
{
    if (m_cancelled)
        *m_cancelled = true;
}

QLayout *AddToolDialog::createForm()
{
    m_source->setObjectName("source");
    m_source->setAccessibleName(tr("Source"));
    m_source->setPlaceholderText(u"npm:@modelcontextprotocol/server-filesystem"_s);
    m_name->setPlaceholderText(tr("Optional"));
    auto *folder = new QPushButton(tr("&Folder…"));
    folder->setAutoDefault(false);
    connect(folder, &QPushButton::clicked, this, &AddToolDialog::browse);

    auto *sourceRow = new QHBoxLayout;
    sourceRow->addWidget(m_source, 1);
    sourceRow->addWidget(folder);
    auto *form = new QFormLayout;
    form->setContentsMargins({});
    form->addRow(tr("Package or folder:"), sourceRow);
    form->addRow(tr("&Name:"), m_name);
    form->addRow(QString(), m_scripts);
    return form;
}

void AddToolDialog::browse()
{
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("Choose a Folder with a manifest.json"));
    if (!folder.isEmpty())
        m_source->setText(folder);
}

void AddToolDialog::begin()
{
    m_cancelled = std::make_shared<std::atomic<bool>>(false);
    m_problem->hide();
    setBusy(true);

    const auto report = [label = QPointer(m_stage)](const QString &stage, const QString &detail) {
        QMetaObject::invokeMethod(QCoreApplication::instance(),
                                  [label, text = shown(stage + u" · "_s + detail)] {
                                      if (label)
                                          label->setText(text);
                                  });
    };
    const Progress progress{report, [cancelled = m_cancelled] { return cancelled->load(); }};
    const InstallRequest request{.source = m_source->text(),
                                 .name = m_name->text().trimmed(),
                                 .rights = {.scripts = m_scripts->isChecked()}};
    inBackground(
        this, [store = m_store, request, progress] { return install(store, request, progress); },
        [this](const Result<Tool> &result) { conclude(result); });
}

void AddToolDialog::reject()
{
    if (m_cancelled)
        *m_cancelled = true;
    else
        QDialog::reject();
}

void AddToolDialog::conclude(const Result<Tool> &result)
{
    m_cancelled.reset();
    setBusy(false);
    if (result) {
        emit installed(result->name);
        accept();
    } else if (result.error().code == ErrorCode::Cancelled) {
        reject();
    } else {
        m_problem->present(Tone::Bad, messageOf(result.error()), remedyOf(result.error()));
        m_source->setFocus();
    }
}

void AddToolDialog::setBusy(bool busy)
{
    m_form->setEnabled(!busy);
    m_install->setEnabled(!busy && !m_source->text().trimmed().isEmpty());
    m_progress->setVisible(busy);
    m_stage->setVisible(busy);
    m_stage->clear();
}

} // namespace glovebox::gui
