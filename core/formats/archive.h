#pragma once

#include "base/progress.h"
#include "store/tree_listing.h"

namespace glovebox {

/// A ZIP or tar file of a stranger's.
struct Archive {
    enum class Links : std::uint8_t { Within, Refused };

    QString file;
    QString name; ///< For messages.
    Links links = Links::Within;
    TreeBounds bounds;

    /// Creates `folder`, whose path has no links. Every entry is checked before the first is written. A lone
    /// folder at the top of the archive is taken for its root.
    [[nodiscard]] Result<> unpack(const QString &folder, const Progress &progress) const;
};

} // namespace glovebox
