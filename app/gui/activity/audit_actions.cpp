#include "activity/audit_actions.h"

#include "activity/erase_dialog.h"
#include "audit/verification.h"
#include "base/files.h"
#include "base/json.h"
#include "widgets/background.h"

#include <QFileDialog>

namespace glovebox::gui {

AuditActions::AuditActions(Store store)
    : m_store(std::move(store))
{
    setObjectName("auditResult");
    connect(this, &Banner::actionTriggered, this, &QWidget::hide);
}

void AuditActions::tell(Tone tone, const QString &message, const QString &detail)
{
    present(tone, message, detail, tr("Close"));
}

void AuditActions::verify()
{
    present(Tone::Neutral, tr("Verifying the logs…"));
    inBackground(
        this, [locations = m_store.locations()] { return verifyLogs(locations); },
        [this](const Result<QList<ChainReport>> &reports) {
            if (!reports) {
                present(reports.error());
                return;
            }
            constexpr qsizetype maxFindings = 5;
            QList<ChainReport> gravestFirst = *reports;
            std::ranges::stable_sort(gravestFirst, std::greater(), &ChainReport::state);
            QStringList findings;
            for (const ChainReport &each : gravestFirst.mid(0, maxFindings)) {
                if (each.isRemarkable())
                    findings.append(each.describe());
            }
            tell(gravestFirst.first().isFault() ? Tone::Bad : Tone::Good, summaryOf(*reports),
                 findings.join(u'\n'));
        });
}

void AuditActions::askForFile(const QString &suggestion,
                              const std::function<Result<>(const QString &)> &write)
{
    auto *dialog = new QFileDialog(parentWidget(), tr("Export"), m_store.locations().home);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggestion);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, [this, write](const QString &path) {
        present(Tone::Neutral, tr("Exporting…"));
        inBackground(
            this, [write, path] { return write(path); },
            [this, path](const Result<> &written) {
                if (written)
                    tell(Tone::Good, tr("Exported to %1.").arg(path));
                else
                    present(written.error());
            });
    });
    dialog->open();
}

void AuditActions::exportEvents(const EventsModel::Selection &selection, ExportFormat format)
{
    askForFile(format == ExportFormat::Csv ? u"glovebox-events.csv"_s : u"glovebox-events.jsonl"_s,
               [selection, format](const QString &path) {
                   return exportEventsToFile(selection.index, selection.entries, format, path);
               });
}

void AuditActions::exportRun(const QString &run, RecordedArguments arguments)
{
    askForFile(u"glovebox-run-%1.json"_s.arg(run),
               [store = m_store, run, arguments](const QString &path) -> Result<> {
                   TRY_ASSIGN(const Json exported, runExportOf(store, run, arguments));
                   return writePrivateFile(path, toIndentedJson(exported).toUtf8() + '\n');
               });
}

void AuditActions::erase(const QStringList &tools)
{
    auto *dialog = new EraseDialog(tools, parentWidget());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        inBackground(
            this,
            [locations = m_store.locations(), scope = dialog->scope()] {
                return eraseRecords(locations, scope);
            },
            [this](const Result<Erased> &result) {
                if (result)
                    tell(Tone::Good, result->describe());
                else
                    present(result.error());
                emit erased();
            });
    });
    dialog->open();
}

} // namespace glovebox::gui
