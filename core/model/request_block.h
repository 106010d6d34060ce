#pragma once

#include "base/json_fwd.h"
#include "model/policy.h"

namespace glovebox {

/// The key in a manifest's _meta under which it asks for permissions.
inline constexpr std::string_view requestBlockKey = "org.glovebox.sandbox";

/// Reads that block. Paths keep their placeholders.
Result<Request> parseRequestBlock(const Json &block);

/// For any path that becomes a request. `where` is its place in the manifest.
Result<> checkRequestedPath(const QString &path, const QString &where);

} // namespace glovebox
