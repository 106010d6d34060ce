#pragma once

#include "runner/job_planner.h"
#include "runner/job_report.h"
#include "supervisor/command_run.h"

#include <QElapsedTimer>

namespace glovebox {

/// One piece of code in a sandbox of its own. It is a run like any other, with its own record and event log,
/// so limits and the kill switch apply as they always do. Its workspace goes with it.
class CodeJob : public QObject {
    Q_OBJECT

public:
    CodeJob() = default;
    /// Waits for a job that is under way to be stopped, so that its log is finished.
    ~CodeJob() override;
    Q_DISABLE_COPY_MOVE(CodeJob)

    /// Unless it fails, finished() follows.
    Result<> start(const Locations &locations, JobPlanner &planner, const Tool &tool,
                   const RunnerSettings &settings, const Snippet &snippet);
    void stop() { m_command->supervisor().stop(); }
    [[nodiscard]] const QString &runId() const { return m_command->run().status().record.id; }

signals:
    void finished(const glovebox::JobReport &report);

private:
    void conclude(const Outcome &outcome);

    std::unique_ptr<CommandRun> m_command;
    std::optional<Writer> m_code;
    std::optional<Reader> m_output;
    std::optional<Reader> m_errors;
    JobReport m_report;
    QElapsedTimer m_clock;
    bool m_isRunning = false;
};

} // namespace glovebox
