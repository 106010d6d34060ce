#pragma once

#include "clients/recipe.h"
#include "install/manager_query.h"

namespace glovebox {

/// A package on this computer that a launcher runs instead of fetching one of that name.
struct InstalledCopy {
    QString folder; ///< Holds it and what it depends on.
    QStringList command;
    QString version;
};
using CopyOrNone = Result<std::optional<InstalledCopy>>;

// `work` is a folder for their own use.

/// For npx and bunx, started in `start`: a project's package, a global one, or one from "npm link".
CopyOrNone findNodeCopy(const ManagerQuery &query, const Recipe &recipe, const QString &start,
                        const QString &work);
/// For uvx: one from "uv tool install".
CopyOrNone findUvTool(const ManagerQuery &query, const Recipe &recipe, const QString &work);

} // namespace glovebox
