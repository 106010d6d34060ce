#include "enforcement/enforcement_page.h"

#include "enforcement/findings_card.h"
#include "widgets/card.h"

#include <QBoxLayout>
#include <QLabel>

namespace glovebox::gui {

EnforcementPage::EnforcementPage()
{
    showNothing();
}

void EnforcementPage::showNothing()
{
    scrollingColumn(this)->addWidget(placeholder(
        tr("No report yet"), tr("Each run reports what is in force for it, as read back from the system.")));
}

void EnforcementPage::showRun(const RunStatus *run)
{
    const QString id = run ? run->record.id : QString();
    if (std::exchange(m_runShown, id) == id)
        return;
    if (!run) {
        showNothing();
        return;
    }
    QVBoxLayout *column = scrollingColumn(this);
    column->addWidget(plainLabel(
        tr("Enforced: the system holds it. Watched: Glovebox samples it and steps in. Set up by: %1.")
            .arg(shown(toQString(run->report.setUpBy))),
        TextStyle::Secondary));
    if (!run->report.warnings.empty()) {
        auto *warnings = new Card(tr("Warnings"));
        for (const std::string &warning : run->report.warnings)
            warnings->addRow(toQString(warning));
        column->addWidget(warnings);
    }
    column->addWidget(findingsCard({}, run->report.findings));
    column->addStretch();
}

} // namespace glovebox::gui
