#pragma once

#include "gateway/project_consent.h"
#include "supervisor/browser_consent.h"
#include "supervisor/file_consent.h"
#include "supervisor/sandboxed_process.h"
#include "supervisor/token_supplier.h"

namespace glovebox {

/// An installed tool as an upstream: its own code, or the bridge to its remote server. Each start is planned
/// afresh, and has a sandbox of its own.
class SandboxedUpstream : public Upstream {
    Q_OBJECT

public:
    /// `run` and `projects` must outlive it.
    SandboxedUpstream(Run &run, Tool tool, Caller caller, ProjectConsent &projects);

    /// Opens the run and, given a `sandbox`, starts the tool in it. If it fails, the tool never started.
    Result<> open(std::unique_ptr<Sandbox> sandbox);

    Result<> start() override;
    [[nodiscard]] bool isRunning() const override { return m_process && m_process->isRunning(); }
    void stop(Stop how) override;
    void send(const QByteArray &lines) override;
    [[nodiscard]] qsizetype backlog() const override
    {
        return isRunning() ? m_process->streams().input.backlog() : 0;
    }
    void setPaused(bool paused) override;
    void setCall(qint64 number, const QString &function) override;
    QString explainSuccess(std::chrono::steady_clock::time_point begun, QByteArrayView reply) override;
    QString explainFailure(const FailedCall &call) override;
    Result<> reload() override;
    [[nodiscard]] CallTerms callTerms() const override;
    [[nodiscard]] QByteArray configuration() const override;
    [[nodiscard]] bool hasTooMuchAccess() const override;

signals:
    void warned(const QString &warning);

private:
    void adopt(std::unique_ptr<Sandbox> sandbox);
    /// With what the user allowed for this run.
    [[nodiscard]] Result<Tool> load() const;
    void follow(const Tool &tool);
    [[nodiscard]] Result<PlannedRun> plan() const;
    Result<> launch(const PlannedRun &planned);
    void watchLogIns();
    void dropEndedProcess();

    Run &m_run;
    Store m_store;
    Tool m_tool;
    Tool m_launched; ///< As it was when its sandbox was built.
    Caller m_caller;
    ProjectConsent &m_projects;
    FileConsent m_files{m_store.locations()};
    BrowserConsent m_browser{m_run};
    TokenSupplier m_tokens{m_run};
    std::unique_ptr<SandboxedProcess> m_process;
};

} // namespace glovebox
