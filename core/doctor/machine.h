#pragma once

#include "base/error.h"
#include "base/locations.h"

namespace glovebox {

/// Something about this machine that the doctor lists beside its findings.
struct Fact {
    QString id;
    QString label;
    QString value;
};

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

QList<Fact> machineFacts(const Locations &locations);

} // namespace glovebox
