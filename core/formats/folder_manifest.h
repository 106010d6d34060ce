#pragma once

#include "model/manifest.h"

/// The manifest of a folder of code: its own, or one made from what it holds.
namespace glovebox {

/// Whether it has a manifest.json that describes a server. The name has other uses.
bool holdsManifest(const QString &folder);
/// Its manifest.json, in MCPB's format or a hub's. `shownAs` stands for the folder in an error.
Result<Manifest> manifestOfFolder(const QString &folder, const QString &shownAs = {});
/// For a server that the user starts with `command`.
Result<Manifest> manifestOfCommand(const QString &folder, const QStringList &command, bool startsInFolder);
/// For the files of a release called `fileName`. It starts `program`, or else the one that they have.
Result<Manifest> manifestOfRelease(const QString &folder, const QString &fileName, const QString &program);

/// By its first bytes: compiled for this system, or a script.
bool looksLikeProgram(const QString &path);

/// Makes a bundle from Windows work here: its files answer to the letter case in which the manifest names
/// them, and its command is executable.
void adaptToThisSystem(const QString &folder, const Manifest &manifest);

} // namespace glovebox
