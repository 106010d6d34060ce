#include "commands/clients_backups.h"

#include "base/json.h"
#include "base/paths.h"
#include "base/streams.h"
#include "clients/backups.h"
#include "terminal.h"

#include <QFile>

namespace glovebox::cli {

Result<int> listBackups(const Locations &locations, const QList<ClientFile> &files, bool asJson)
{
    Json listed = Json::array();
    QList<QStringList> rows{{Tr::tr("FILE"), Tr::tr("NUMBER"), Tr::tr("REPLACED")}};
    for (const ClientFile &file : files) {
        for (const Backups::Version &version : Backups(locations, file).versions()) {
            listed.push_back({{"path", file.path}, {"number", version.number}, {"time", version.time}});
            rows.append(
                {abbreviatedPath(file.path, locations.home), QString::number(version.number), version.time});
        }
    }
    if (asJson)
        printJson({{"backups", listed}});
    else if (listed.empty())
        print(Tr::tr("Glovebox has changed none of these files."));
    else
        printTable(rows);
    return 0;
}

Result<int> showBackup(const Locations &locations, const QList<ClientFile> &files, const QString &number)
{
    if (files.size() != 1 || number.toInt() <= 0) {
        return fail(ErrorCode::InvalidInput, Tr::tr("Showing a backup takes one file and a number."),
                    Tr::tr("Write “glovebox clients backups --client cursor --show 1”, or name the file with "
                           "--config."));
    }
    TRY_ASSIGN(const QByteArray content, Backups(locations, files.first()).read(number.toInt()));
    if (isTerminal(standardOutput)) {
        printData(QString::fromUtf8(content));
        return 0;
    }
    // As bytes, since it may be in any encoding.
    QFile output;
    if (!output.open(stdout, QIODevice::WriteOnly) || output.write(content) != content.size()
        || !output.flush())
        return fail(ErrorCode::System, output.errorString(), {});
    return 0;
}

} // namespace glovebox::cli
