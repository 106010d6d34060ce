#pragma once

#include "permissions/value_cards.h"
#include "policy/protected_paths.h"

namespace glovebox::gui {

/// The smallest set of grants that would lift what the tool was refused, none of them ticked. `restart` is
/// called after a grant that a run in progress cannot take up. Null if there is nothing to suggest.
Card *suggestionsCard(const Tool &tool, const QString &home, const ProtectedPaths &protectedPaths,
                      const ToolEditor &edit, const std::function<void()> &restart);

} // namespace glovebox::gui
