#include "doctor/doctor_page.h"

#include "doctor/checks.h"
#include "doctor/preparation_button.h"
#include "enforcement/findings_card.h"
#include "upkeep/repair.h"
#include "widgets/background.h"
#include "widgets/banner.h"
#include "widgets/card.h"
#include "widgets/controls.h"
#include "widgets/icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace glovebox::gui {

DoctorPage::DoctorPage(Locations locations)
    : m_locations(std::move(locations))
    , m_verdict(plainLabel({}, TextStyle::Title))
    , m_problem(new Banner)
    , m_fix(new PreparationButton(m_locations, Preparation::Direction::Fix))
    , m_undo(new PreparationButton(m_locations, Preparation::Direction::Undo))
    , m_again(new QPushButton(symbolIcon(u"refresh"_s), tr("Check &Again")))
    , m_copy(new QPushButton(symbolIcon(u"copy"_s), tr("&Copy Report")))
    , m_progress(new QProgressBar)
    , m_results(new QScrollArea)
{
    m_copy->setObjectName("copyReport");
    m_progress->setAccessibleName(tr("Controls tried"));
    m_progress->setMaximum(static_cast<int>(checks().size()));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_results->setAccessibleName(tr("Findings"));
    connect(m_again, &QPushButton::clicked, this, &DoctorPage::begin);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(m_diagnosis->asText()); });

    auto *titleRow = new QHBoxLayout;
    titleRow->addWidget(m_verdict, 1);
    for (PreparationButton *button : {m_fix, m_undo}) {
        connect(button, &PreparationButton::carriedOut, this, &DoctorPage::begin);
        connect(button, &PreparationButton::failed, this,
                [this](const Error &error) { m_problem->present(error); });
        titleRow->addWidget(button);
    }
    titleRow->addWidget(button(u"repairFiles"_s, tr("&Repair Files"), {}, [this] { repairFiles(); }));
    titleRow->addWidget(m_again);
    titleRow->addWidget(m_copy);
    auto *header = new QVBoxLayout;
    header->setContentsMargins(16, 12, 16, 0);
    header->addLayout(titleRow);
    header->addWidget(plainLabel(
        tr("Each control is tried in a real sandbox, once allowed and once forbidden. Enforced: the system "
           "holds it. Watched: Glovebox samples it and steps in."),
        TextStyle::Secondary));
    header->addWidget(m_problem);
    header->addWidget(m_progress);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(header);
    column->addWidget(m_results, 1);
}

void DoctorPage::showEvent(QShowEvent * /*event*/)
{
    if (!m_diagnosis)
        begin();
}

void DoctorPage::repairFiles()
{
    inBackground(
        this, [store = Store(m_locations)] { return Repair::carryOut(store); },
        [this](const Repair &repair) { inform(this, tr("Repair Files"), repair.told.join(u"\n\n")); });
}

void DoctorPage::begin()
{
    m_verdict->setText(tr("Examining this machine…"));
    m_problem->hide();
    m_fix->hide();
    m_undo->hide();
    m_again->setEnabled(false);
    m_copy->setEnabled(false);
    m_progress->show();
    present({});
    const auto progress = [page = QPointer(this)](const Diagnosis &soFar) {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [page, soFar] {
            if (page)
                page->present(soFar);
        });
    };
    inBackground(
        this, [locations = m_locations, progress] { return examine(locations, progress); },
        [this](const Diagnosis &diagnosis) { conclude(diagnosis); });
}

void DoctorPage::present(const Diagnosis &diagnosis)
{
    m_diagnosis = diagnosis;
    m_progress->setValue(static_cast<int>(diagnosis.report.findings.size()));
    QVBoxLayout *column = scrollingColumn(m_results);
    if (diagnosis.report.findings.empty())
        return;

    auto *machine = new Card(tr("This machine"));
    for (const Fact &fact : diagnosis.facts)
        machine->addRow(fact.label, {{fact.value}});
    for (const std::string &warning : diagnosis.report.warnings)
        machine->addRow(tr("Warning"), {{toQString(warning), Tone::Caution}});
    auto *row = new QHBoxLayout;
    row->setSpacing(12);
    for (const auto &[card, share] :
         {std::pair{findingsCard(tr("Controls"), diagnosis.report.findings), 3}, std::pair{machine, 1}}) {
        auto *side = new QVBoxLayout;
        side->addWidget(card);
        side->addStretch();
        row->addLayout(side, share);
    }
    column->addLayout(row);
}

void DoctorPage::conclude(const Diagnosis &diagnosis)
{
    present(diagnosis);
    const auto count = [&](ControlStatus status) {
        return std::ranges::count(diagnosis.report.findings, status, &Finding::status);
    };
    m_verdict->setText(tr("%1 enforced, %2 watched, %3 unavailable")
                           .arg(count(ControlStatus::Enforced))
                           .arg(count(ControlStatus::Watched))
                           .arg(count(ControlStatus::Unavailable)));
    m_fix->setVisible(diagnosis.callsForFix());
    inBackground(
        this,
        [locations = m_locations] { return Preparation::survey(locations, Preparation::Direction::Undo); },
        [this](const Result<Preparation> &undo) { m_undo->setVisible(undo && !undo->changes().isEmpty()); });
    m_again->setEnabled(true);
    m_copy->setEnabled(true);
    m_progress->hide();
    emit examined(diagnosis.report);
}

} // namespace glovebox::gui
