#include "runner/code_job.h"

#include "base/files.h"

#include <QEventLoop>

namespace glovebox {

CodeJob::~CodeJob()
{
    if (!m_isRunning)
        return;
    QEventLoop loop;
    connect(this, &CodeJob::finished, &loop, &QEventLoop::quit);
    stop();
    loop.exec();
}

Result<> CodeJob::start(const Locations &locations, JobPlanner &planner, const Tool &tool,
                        const RunnerSettings &settings, const Snippet &snippet)
{
    m_clock.start();
    TRY_ASSIGN(m_command, CommandRun::create(locations));
    const QString workspace = m_command->run().workspace();
    TRY_ASSIGN(const PlannedRun run, planner.plan(tool, settings, snippet, workspace));
    m_report.warnings = run.warnings;
    for (const QString &folder : {u"/data"_s, u"/results"_s})
        TRY(makePrivateFolder(workspace + folder));
    TRY_ASSIGN(Pipe code, Pipe::create());
    TRY_ASSIGN(Pipe output, Pipe::create());
    TRY_ASSIGN(Pipe errors, Pipe::create());

    connect(&m_command->supervisor(), &Supervisor::finished, this, &CodeJob::conclude);
    TRY(m_command->start(run, {code.readEnd.get(), output.writeEnd.get(), errors.writeEnd.get()}, tool.name));
    m_isRunning = true;

    connect(&m_output.emplace(std::move(output.readEnd)), &Reader::received, this,
            [this](QByteArrayView bytes) { m_report.output.append(bytes); });
    connect(&m_errors.emplace(std::move(errors.readEnd)), &Reader::received, this,
            [this](QByteArrayView bytes) { m_report.errors.append(bytes); });
    m_code.emplace(std::move(code.writeEnd)).write(snippet.code);
    m_code->close();
    return {};
}

void CodeJob::conclude(const Outcome &outcome)
{
    m_isRunning = false;
    m_output->drain();
    m_errors->drain();
    m_report.outcome = outcome;
    m_report.explanation = m_command->supervisor().explain(outcome);
    m_report.refused = m_command->refused();
    m_report.results = ResultFiles::collect(m_command->run().workspace());
    m_report.millis = m_clock.elapsed();
    m_report.cpuMillis = m_command->run().end().cpuMillis;
    m_report.peakMemoryBytes = m_command->run().end().peakMemoryBytes;
    emit finished(m_report);
}

} // namespace glovebox
