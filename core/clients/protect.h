#pragma once

#include "base/progress.h"
#include "clients/proposal.h"

namespace glovebox {

/// Installs the tool, checks that it starts, and only then edits the client's file. If it fails, the file is
/// as it was. So is Glovebox, except that a tool stays if it failed for want of a grant, which can then be
/// given.
Result<> protect(const Store &store, const Proposal &proposal, const Progress &progress);

} // namespace glovebox
