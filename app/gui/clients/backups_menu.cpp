#include "clients/backups_menu.h"

#include "base/files.h"
#include "base/paths.h"
#include "clients/backups.h"
#include "widgets/look.h"

#include <QDateTime>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>

namespace glovebox::gui {

QPushButton *backupsButton(ToolsModel &tools, const ClientFile &file, const ToolsModel::Done &report,
                           QWidget *page)
{
    const Backups backups(tools.locations(), file);
    const QList<Backups::Version> versions = backups.versions();
    if (versions.isEmpty())
        return nullptr;

    const auto saveAs = [&tools, backups, report, page](int number, const QString &path) {
        const auto work = [backups, number, path](const Store &) {
            return backups.read(number).and_then(
                [&](const QByteArray &content) { return writePrivateFile(path, content); });
        };
        tools.perform(work, page, report);
    };
    const auto choosePath =
        [saveAs, page, suggested = QString(tools.locations().home + u'/' + nameOf(file.path))](int number) {
            auto *dialog = new QFileDialog(page, Tr::tr("Save a Backup, with Its Tokens"),
                                           suggested + u'.' + QString::number(number));
            dialog->setAcceptMode(QFileDialog::AcceptSave);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            QObject::connect(dialog, &QFileDialog::fileSelected, page,
                             [saveAs, number](const QString &path) { saveAs(number, path); });
            dialog->open();
        };

    auto *opener = new QPushButton(Tr::tr("Backups"));
    opener->setObjectName(u"backups-"_s + file.client);
    opener->setMenu(new QMenu(opener));
    for (const Backups::Version &version : versions) {
        const QString time = QLocale().toString(
            QDateTime::fromString(version.time, Qt::ISODateWithMs).toLocalTime(), QLocale::ShortFormat);
        const QString text = version.number == 1 ? Tr::tr("Save It as It Was Before Glovebox (%1)…")
                                                 : Tr::tr("Save It as It Was Until %1…");
        opener->menu()->addAction(text.arg(shownOnButton(time)), page,
                                  [choosePath, number = version.number] { choosePath(number); });
    }
    return opener;
}

} // namespace glovebox::gui
