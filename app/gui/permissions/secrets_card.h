#pragma once

#include "model/tool.h"
#include "widgets/card.h"

namespace glovebox::gui {

/// Which secrets the tool can read, and whether it is given personal data. Null if it has neither.
Card *secretsAndDataCard(const Tool &tool);

} // namespace glovebox::gui
