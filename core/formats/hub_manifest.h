#pragma once

#include "base/json_fwd.h"
#include "model/manifest.h"

/// The manifests of MCP Hub's packages, in both dialects.
namespace glovebox {

bool isHubManifest(const Json &document);
/// Empty if it names none.
QString bundleDigestOf(const Json &document);
/// The same start and the same request, as an MCPB manifest. `folder` holds the unpacked bundle.
Result<Manifest> manifestFromHub(const Json &document, const QString &folder);

} // namespace glovebox
