#pragma once

#include "base/json_fwd.h"
#include "clients/known_clients.h"
#include "store/store.h"

/// Entries that Glovebox writes for an installed tool.
namespace glovebox {

/// Fails for a command that runs as it is written, since a new entry would lack its arguments.
Result<> checkStartsByName(const Tool &tool);

/// {"command": …, "args": […]}, for pasting into any client. Like the next two, it also fails if the tool
/// has settings in an entry from which they cannot be copied.
Result<Json> entryFor(const Store &store, const QString &tool);
/// Their entries as a file of that client has them, for pasting into it.
Result<QByteArray> entriesFor(const Store &store, const QStringList &tools, const ClientFile &file);
/// False if the file has an entry for the tool already.
Result<bool> addToClient(const Store &store, const QString &tool, const ClientFile &file);

} // namespace glovebox
