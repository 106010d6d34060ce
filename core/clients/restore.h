#pragma once

#include "base/json_fwd.h"
#include "clients/survey.h"

/// Entries that Glovebox writes for an installed tool, and the undoing of all that it writes. These may wait
/// for the keychain, so the window calls them in the background.
namespace glovebox {

/// {"command": …, "args": […]}, for pasting into any client.
Json entryFor(const Locations &locations, const QString &tool, const QString &id = {});
/// Their entries as a file of that client has them, for pasting into it.
Result<QByteArray> entriesFor(const Locations &locations, const QStringList &tools, const ClientFile &file);
/// False if the file has an entry for the tool already.
Result<bool> addToClient(const Store &store, const QString &tool, const ClientFile &file);

enum class SavedData : std::uint8_t { GiveBack, Leave };

/// Gives a protected entry back what it had, tokens included, and its server what that has saved since.
/// Removes an entry that was added. The tool stays, and may be in the trash. Returns sentences about the
/// data.
Result<QStringList> restore(const Store &store, const Server &server, SavedData saved = SavedData::GiveBack);
/// In every file that is known to have one. Returns sentences about them all.
Result<QStringList> restoreEntriesOf(const Store &store, const QString &tool, SavedData saved);

/// The key of the tool's secret that reaches it as this variable.
QString secretKeyFor(const Manifest &manifest, const QString &variable);

} // namespace glovebox
