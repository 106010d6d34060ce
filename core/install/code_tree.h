#pragma once

#include "install/progress.h"

namespace glovebox {

/// Copies a tool's folder, without its .git. Links stay links, and are never followed.
Result<> copyTree(const QString &from, const QString &to, const Progress &progress);

/// "sha256:…" over each entry's path, type and content, in an order that no file system affects.
Result<QString> digestTree(const QString &folder, const Progress &progress);

} // namespace glovebox
