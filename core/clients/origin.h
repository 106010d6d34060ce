#pragma once

#include "base/error.h"
#include "base/locations.h"
#include "clients/data_places.h"

namespace glovebox {

/// What is kept with a tool that Protect made.
struct Origin {
    QString identity;           ///< See Proposal.
    QList<DataPlace> givenBack; ///< By Restore. The server may have gone on with it there.

    static QString pathOf(const Locations &locations, const QString &tool);
    /// An empty one for any other tool.
    static Result<Origin> load(const Locations &locations, const QString &tool);
    [[nodiscard]] Result<> save(const Locations &locations, const QString &tool) const;
};

} // namespace glovebox
