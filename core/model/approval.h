#pragma once

#include "model/protected_paths.h"

namespace glovebox {

/// Checks the form of what the user typed or a manifest asked for, and makes a path absolute.
Result<Grant> parseGrant(Grant::Kind kind, const QString &text, const QString &home);

/// What it takes to reach the service that a URL names, such as a database's. Nothing for other text.
QList<Grant> grantsToReach(const QString &url);

/// Makes a grant fit to be stored: resolves its links, and refuses what cannot be given.
Result<Grant> vetGrant(Grant grant, const ProtectedPaths &protectedPaths);
Result<Policy> vetPolicy(Policy policy, const ProtectedPaths &protectedPaths);

/// What the user should know before giving a grant that has been vetted.
QStringList warningsAbout(const Grant &grant, const ProtectedPaths &protectedPaths);

/// One line of a permission review.
struct ReviewItem {
    Grant grant;
    QString reason; ///< The publisher's.
    QStringList warnings;
    std::optional<Error> obstacle; ///< Why it cannot be granted.
    bool needsOwnConsent = false;  ///< Not covered by saying yes to the whole request.
};

QList<ReviewItem> review(const Request &request, const ProtectedPaths &protectedPaths);

/// What saying yes to the whole request grants.
Policy acceptAll(const Request &request, const QList<ReviewItem> &items);

/// The folders that git needs beside a linked worktree. They are only offered, because the file that names
/// them lies in the worktree, where a tool may have written it.
QList<Grant> offersFor(const Grant &grant);

} // namespace glovebox
