#pragma once

#include "model/approval.h"
#include "store/store.h"

namespace glovebox::cli {

/// What was checked about a version, and what the scan found in it.
void printTrust(const Release &release);
/// One indented entry for each of the request's `items`, and its limits.
void printRequest(const Request &request, const QList<ReviewItem> &items, const QString &tool,
                  const QString &home);

/// Shows what the tool asks for and, on a yes, grants that and approves the tool. Without `assumeYes` the
/// terminal is asked; with no terminal the answer is no. Returns the tool as it then is.
Result<Tool> reviewAndApprove(const Store &store, const Tool &tool, bool assumeYes);

/// The same as a yes, without a word.
Result<Tool> approveQuietly(const Store &store, const Tool &tool);

/// Asks in the terminal about each item that saying yes to all does not cover, and returns those allowed.
Policy askOneByOne(const QList<ReviewItem> &items, const QString &home);

} // namespace glovebox::cli
