#pragma once

#include "base/json_fwd.h"

#include <QString>

namespace glovebox {

/// What a run's whole process tree used, at one moment or since the sample before.
struct Sample {
    qint64 time = 0; ///< Milliseconds since 1970.
    double cpuPercent = 0;
    qint64 memoryBytes = 0;
    qint64 processes = 0; ///< With threads.
    qint64 descriptors = 0;
    qint64 diskBytes = 0;
    bool throttled = false;
    qint64 networkBytes = 0; ///< Both ways, since the sample before.
};

/// One process of a run. Its arguments are left out, as they may hold a secret.
struct ProcessSample {
    qint64 id = 0; ///< Within the sandbox.
    qint64 parent = 0;
    QString name;
    qint64 threads = 0;
    qint64 memoryBytes = 0;

    bool operator==(const ProcessSample &) const = default;
};

/// An hour's worth.
constexpr qsizetype samplesKept = 3600;

void to_json(Json &json, const Sample &sample);
void from_json(const Json &json, Sample &sample);
void to_json(Json &json, const ProcessSample &process);
void from_json(const Json &json, ProcessSample &process);

} // namespace glovebox
