#pragma once

#include "model/outcome.h"
#include "model/policy.h"
#include "runner/result_files.h"

namespace glovebox {

/// What became of one piece of code.
struct JobReport {
    /// The start of a stream.
    struct Capture {
        QByteArray text;
        bool isCut = false;

        void append(QByteArrayView bytes);
    };

    Outcome outcome;
    Error explanation;
    Capture output;
    Capture errors;
    Policy refused;
    QStringList warnings;
    ResultFiles results;
    qint64 millis = 0;
    qint64 cpuMillis = 0;
    qint64 peakMemoryBytes = 0;

    /// The names of what the sandbox stopped, such as "memory-limit" or "network".
    [[nodiscard]] QStringList contained() const;
    /// As the result of "tools/call".
    [[nodiscard]] Json asResult(const Json &findings) const;
};

} // namespace glovebox
