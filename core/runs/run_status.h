#pragma once

#include "base/json_fwd.h"
#include "model/question.h"
#include "protocol/messages.h"
#include "runs/runs.h"
#include "runs/sample.h"

namespace glovebox {

/// What a supervisor tells about its run.
struct RunStatus {
    RunRecord record;
    Report report;
    Limits limits;
    QString outputLog; ///< The path of the tool's own log.
    QList<Sample> samples;
    QList<ProcessSample> processes;
    QList<Question> questions;

    void addSample(const Sample &sample)
    {
        samples.append(sample);
        if (samples.size() > samplesKept)
            samples.removeFirst();
    }
};

void to_json(Json &json, const RunStatus &status);
void from_json(const Json &json, RunStatus &status);

} // namespace glovebox
