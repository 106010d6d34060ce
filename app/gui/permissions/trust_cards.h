#pragma once

#include "model/approval.h"
#include "model/release.h"
#include "widgets/card.h"

namespace glovebox::gui {

/// Where a version came from, what was checked, and what the scan found.
Card *originCard(const Release &release, const QString &home);

/// What the administrator has locked. Null if nothing is.
Card *administratorsCard(const AdminPolicy &rules);

/// The warnings about a permission, and why it cannot be granted.
QList<Card::Remark> cautionsOn(const ReviewItem &item);

} // namespace glovebox::gui
