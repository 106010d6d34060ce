#pragma once

#include "base/error.h"

namespace glovebox {

/// What can stand in the way of a sandbox, as this machine's settings tell it.
struct Obstacles {
    QString namespacesOffBy; ///< The setting that switches user namespaces off, if one does.
    bool appArmorRestricts = false;
    QString container; ///< The kind that this runs in, if any.

    /// `root` is where to look for /proc and /run; tests give another.
    static Obstacles detect(const QString &root = {});

    /// Gives a failed set-up the remedy that fits this machine.
    [[nodiscard]] Error explain(Error error) const;
};

} // namespace glovebox
