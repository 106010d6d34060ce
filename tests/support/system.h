#pragma once

#include <QMultiHash>
#include <QProcessEnvironment>

namespace glovebox::testing {

// What tests do differently on each system.

/// Users are not root, and root is exempt from some limits, so tests that root starts go on as nobody.
void becomeOrdinaryUser();
QString buildFolder();
/// The variables that make `home` a program's home, with its state in .local/share/glovebox.
QProcessEnvironment environmentOfHome(const QString &home);
/// Each process, under its parent.
QMultiHash<qint64, qint64> processTree();
/// It confines nothing, so tests of anything else accept the gaps there.
bool isWine();

} // namespace glovebox::testing
