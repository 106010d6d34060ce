#pragma once

#include "base/error.h"
#include "base/system.h"
#include "protocol/plan.h"

#include <QMap>

namespace glovebox {

/// A plan for a system without mounts, where each path stays where it is.
struct InPlacePlan {
    LaunchPlan plan;
    QMap<QString, QByteArray> files; ///< To be written before the launch, by path.

    /// The folders of one run that take the place of what Linux makes in memory. Both come into the view.
    struct Folders {
        QString generated;
        QString temporary;
    };

    /// Wherever `moved` names a path that it would have moved or generated, the result names the real one.
    /// `variables` displace the plan's own.
    static InPlacePlan of(const LaunchPlan &moved, System system, const Folders &folders,
                          const QMap<QString, QString> &variables = {});
};

/// The entries that show or hide a path of the host's, each at that path, and outer ones first.
std::vector<ViewEntry> viewInPlace(const std::vector<ViewEntry> &moved);

} // namespace glovebox
