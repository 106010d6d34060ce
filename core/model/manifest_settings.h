#pragma once

#include "model/manifest.h"
#include "model/placeholders.h"

namespace glovebox {

/// What the user chose for a manifest's settings, by key.
using SettingValues = QMap<QString, QStringList>;

/// Applies KEY=VALUE assignments. Several for one key make a list, and an empty value returns to the default.
Result<SettingValues> assignSettings(SettingValues values, const QStringList &assignments,
                                     const Manifest &manifest, const QString &home);

/// The user's placeholders, and one for each setting. `package`, if given, is ${__dirname}.
Placeholders placeholdersFor(const Manifest &manifest, const SettingValues &values, const QString &home,
                             const QString &package = {});

/// The manifest's request with its placeholders filled in. A folder or file that a setting names is part of
/// it.
Request requestOf(const Manifest &manifest, const SettingValues &values, const QString &home);

} // namespace glovebox
