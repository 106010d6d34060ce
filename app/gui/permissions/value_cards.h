#pragma once

#include "store/tool.h"

#include <functional>

/// The parts of a tool's policy that are typed, not ticked.
namespace glovebox::gui {

class Card;

/// Stores a change to the tool, or shows why it could not.
using ToolEditor = std::function<void(const std::function<Result<>(Tool &)> &change)>;

Card *limitsCard(const Tool &tool, const ToolEditor &edit);
Card *settingsCard(const Tool &tool, const QString &home, const ToolEditor &edit);

} // namespace glovebox::gui
