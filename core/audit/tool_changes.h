#pragma once

#include "model/tool.h"

namespace glovebox {

/// Enters in the ledger what is about to happen to a tool; before its install it is a Tool().
/// If the ledger cannot be written this fails, unless the change only takes something away.
Result<> recordToolChange(const Locations &locations, const Tool &before, const Tool &after);

/// A tool's source as it may be recorded: an address can carry a password or a token.
QString withoutCredentials(const QString &source);

} // namespace glovebox
