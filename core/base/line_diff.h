#pragma once

#include <QStringList>

namespace glovebox {

/// The lines of both texts, each after "+ ", "- " or two spaces. A long stretch that is the same in both is
/// cut down to its ends and a line with "…". Hidden characters are spelt out.
QStringList lineDiff(const QString &before, const QString &after);

} // namespace glovebox
