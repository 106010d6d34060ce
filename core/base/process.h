#pragma once

#include "base/literals.h"

#include <QString>

#include <chrono>

namespace glovebox {

/// Names one process for good: its number alone may be given to another later.
struct ProcessId {
    qint64 number = 0;
    QString birth; ///< Which boot of the machine, and when in it.

    static ProcessId of(qint64 number);
    [[nodiscard]] bool isAlive() const;
    /// Ends it at once, whatever state it is in.
    void kill() const;
    [[nodiscard]] bool waitForEnd(std::chrono::milliseconds patience) const;
};

/// Unmaps this process's code. The system maps again what is still used, so this gives up what only the start
/// needed: the initialisers of libraries that Qt links and a supervisor never calls.
void releaseStartupPages();

/// The name of the program that started this one.
QString parentProgramName();

} // namespace glovebox
