#pragma once

#include "protocol/file_rules.h"

#include <QString>

namespace glovebox {

/// The classes of resources/protected-names.json, with no grant yet. Without a `home`, those in it are left
/// out.
FileRules protectedNames(const QString &home);

/// The class that `path` has within a grant on `folder`. With no folder, every name of the path counts.
NameClass classOf(const QString &path, const QString &folder = {}, const QString &home = {});

/// A bare repository's has any name.
bool isGitFolder(const QString &folder);

/// Whether this system can decide files by name, at the moment of use.
bool canBrokerFiles();

} // namespace glovebox
