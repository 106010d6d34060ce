#pragma once

#include "base/json_fwd.h"
#include "manifest/manifest.h"

namespace glovebox {

/// What Glovebox knows about an npm package that has no manifest, as a patch for the one made up for it. Null
/// if there is no profile.
Json npmProfile(const QString &packageName);

/// The manifest of the installed package in `folder`: its own, or one made from package.json and its profile.
Result<Manifest> npmManifest(const QString &packageName, const QString &folder);

} // namespace glovebox
