#pragma once

#include "model/manifest.h"

namespace glovebox {

/// Within a package, given its package.json. As npx chooses: the only program, or the one named like the
/// package.
Result<QString> npmProgram(const QString &packageName, const Json &package, const QString &wanted);

/// The manifest of the installed package in `folder`: from the catalogue, or its own, or made from
/// package.json. `wanted` names one of several programs, and may be empty.
Result<Manifest> npmManifest(const QString &packageName, const QString &folder, const QString &wanted);

} // namespace glovebox
