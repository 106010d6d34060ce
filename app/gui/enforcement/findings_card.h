#pragma once

#include "protocol/report.h"

#include <QString>

namespace glovebox::gui {

class Card;

/// A row for each control: its status, how it is held, what was seen, and what would improve it.
Card *findingsCard(const QString &heading, const std::vector<Finding> &findings);

} // namespace glovebox::gui
