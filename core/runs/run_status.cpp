#include "runs/run_status.h"

#include "base/json.h"

namespace glovebox {

GLOVEBOX_JSON_FIELDS(Sample, time, cpuPercent, memoryBytes, processes, descriptors, diskBytes, throttled,
                     networkBytes)
GLOVEBOX_JSON_FIELDS(ProcessSample, id, parent, name, threads, memoryBytes)
GLOVEBOX_JSON_FIELDS(RunStatus, record, report, limits, outputLog, samples, processes, questions)

} // namespace glovebox
