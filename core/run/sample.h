#pragma once

#include "base/json_fwd.h"

#include <QtGlobal>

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

/// An hour's worth.
constexpr qsizetype samplesKept = 3600;

void to_json(Json &json, const Sample &sample);
void from_json(const Json &json, Sample &sample);

} // namespace glovebox
