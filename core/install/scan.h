#pragma once

#include "base/progress.h"
#include "model/release.h"
#include "store/tree_listing.h"

/// A look through a tool's text for what its user may want to know, by the rules in
/// resources/scan-rules.json. It is advice: code can hide from it, and the sandbox does not depend on it.
namespace glovebox {

/// `ownPaths`, within `code`, hold what is the tool's own. Most rules pass over its dependencies.
Result<QList<ScanFinding>> scan(const QString &code, const TreeListing &listing, const QStringList &ownPaths,
                                const Progress &progress);

/// What one rule found in a piece of code that is about to run.
struct CodeFinding {
    QString rule;
    QString title;
    QStringList lines; ///< The first few.
    bool isSevere = false;

    [[nodiscard]] QString describe() const;
};

/// The ending of `fileName` chooses the rules.
QList<CodeFinding> scanCode(const QString &fileName, const QByteArray &code);
void to_json(Json &json, const CodeFinding &finding);

/// A finding in words.
struct ScanAdvice {
    QString title;
    QString places;
    QString remark;         ///< How it stands to what the tool asks for, and what the sandbox will do.
    bool isUnasked = false; ///< The tool does not ask for what this would need.
};

QList<ScanAdvice> adviceOn(const Release &release);

} // namespace glovebox
