#include "activity/incidents_card.h"

#include "activity/audit_actions.h"
#include "audit/incidents.h"
#include "models/tools_model.h"
#include "store/lifecycle.h"
#include "widgets/card.h"
#include "widgets/controls.h"

namespace glovebox::gui {
namespace {

QWidget *answersTo(const ToolEntry &entry, ToolsModel &tools, AuditActions &actions)
{
    const QString name = entry.name;
    const auto perform = [&tools, &actions](const std::function<Result<>(const Store &)> &work) {
        return [&tools, &actions, work] {
            tools.perform(work, &actions, std::bind_front(&Banner::report, &actions));
        };
    };
    QString run;
    for (const Incident &incident : entry.incidents)
        run = incident.run.isEmpty() ? run : incident.run;
    QPushButton *gather =
        run.isEmpty() ? nullptr
                      : button(u"exportIncident "_s + name, Tr::tr("Export Run…"), {}, [&actions, run] {
                            actions.exportRun(run, RecordedArguments::LeaveEncrypted);
                        });
    QPushButton *hold =
        entry.isQuarantined()
            ? nullptr
            : button(u"quarantine "_s + name, Tr::tr("Quarantine"), {},
                     perform([name](const Store &store) { return quarantineTool(store, name); }));
    QPushButton *close =
        button(u"release "_s + name, entry.isQuarantined() ? Tr::tr("Release") : Tr::tr("Dismiss"), {},
               perform([name](const Store &store) { return Incidents(store.locations(), name).release(); }));
    return inRow({gather, hold, close});
}

} // namespace

Card *incidentsCard(ToolsModel &tools, AuditActions &actions)
{
    constexpr qsizetype maxRows = 2;
    QList<ToolEntry> entries = tools.entries();
    entries.removeIf([](const ToolEntry &entry) { return entry.incidents.isEmpty(); });
    if (entries.isEmpty())
        return nullptr;
    auto *card = new Card(entries.size() > maxRows
                              ? Tr::tr("Incidents (%1 of %2 tools)").arg(maxRows).arg(entries.size())
                              : Tr::tr("Incidents"));
    for (const ToolEntry &entry : entries.mid(0, maxRows)) {
        QList<Card::Remark> remarks;
        for (const Incident &incident : entry.incidents)
            remarks.prepend({incident.text, incident.quarantines() ? Tone::Bad : Tone::Caution});
        card->addRow(
            (entry.isQuarantined() ? Tr::tr("“%1” is in quarantine") : Tr::tr("“%1” raised an alert"))
                .arg(entry.name),
            remarks, answersTo(entry, tools, actions));
    }
    return card;
}

} // namespace glovebox::gui
