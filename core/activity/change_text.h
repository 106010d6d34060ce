#pragma once

#include "audit/ledger.h"
#include "base/json_fwd.h"

#include <QString>

namespace glovebox {

/// An entry of the ledger in plain words.
QString describeChange(LedgerKind kind, const Json &entry, const QString &home);

} // namespace glovebox
