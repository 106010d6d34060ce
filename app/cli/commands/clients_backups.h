#pragma once

#include "clients/known_clients.h"

namespace glovebox::cli {

// glovebox clients backups. Both return the exit status.

Result<int> listBackups(const Locations &locations, const QList<ClientFile> &files, bool asJson);
Result<int> showBackup(const Locations &locations, const QList<ClientFile> &files, const QString &number);

} // namespace glovebox::cli
