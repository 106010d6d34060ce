#pragma once

#include "audit/recorder.h"
#include "base/claimed_folder.h"
#include "base/json_fwd.h"
#include "desktop/announcer.h"
#include "gateway/gateway_settings.h"
#include "run/conduit.h"
#include "run/control_server.h"
#include "run/monitor.h"
#include "run/planner.h"
#include "run/run_logs.h"

namespace glovebox {

class Gatekeeper;

/// Looks after one run, from before its sandbox exists until its client has heard how it ended. A command has
/// one sandbox; a tool has as many, one after another, as its ToolRun asks for.
class Supervisor : public QObject {
    Q_OBJECT

public:
    /// If the start is eager, the launcher starts first, so that it loads while the caller works out the
    /// plan.
    static Result<std::unique_ptr<Supervisor>> create(const Locations &locations,
                                                      StartMode mode = StartMode::Eager);
    Supervisor(Locations locations, ClaimedFolder folder, std::unique_ptr<Sandbox> sandbox);
    ~Supervisor() override;
    Q_DISABLE_COPY_MOVE(Supervisor)

    /// An empty folder that is removed with the run.
    [[nodiscard]] QString workspace() const { return m_folder.path() + u"/workspace"_s; }
    /// Before the run begins. See RunRecord.
    void setEntry(const QString &id) { m_status.record.entry = id; }

    /// Returns once the program has started. If it fails, it never did, and `client` was not touched.
    /// `tool` is the one that it counts as a run of, if there is one.
    Result<> startCommand(const PlannedRun &run, const ClientStreams &client, const QString &tool = {});

    /// Makes the run of a tool known, with or without a sandbox to come at once.
    Result<> begin(const Tool &tool, const Policy &policy, const Limits &limits);
    /// The same for a server that is part of this process, and ends with endBuiltIn().
    Result<> beginBuiltIn(const Tool &tool, const Limits &limits);
    void endBuiltIn();
    /// Returns once the program has started. `tool` is null for a command.
    Result<ToolStreams> launch(const Tool *tool, const PlannedRun &run);
    void attach(std::unique_ptr<Conduit> conduit);
    /// Ends the sandbox and not the run, and then emits retired().
    void retire(const char *why);
    [[nodiscard]] bool mayLaunch() const { return !m_sandbox && !isEnding(); }
    [[nodiscard]] Gatekeeper &gatekeeper() { return *m_gatekeeper; }
    void askAboutCalls(const QList<Question> &questions);

    /// Closes the tool's input, then asks it to end, then makes it.
    void stop();
    /// Ends the run at once, and tells its client why.
    void abort(const Error &why);
    [[nodiscard]] bool isEnding() const { return m_windingDown || m_imposed || m_outcome; }
    [[nodiscard]] const RunStatus &status() const { return m_status; }
    /// These two are of the sandboxes that have ended.
    [[nodiscard]] std::chrono::milliseconds cpuTime() const { return m_cpuTime; }
    [[nodiscard]] qint64 peakMemoryBytes() const { return m_peakMemoryBytes; }
    /// For the user, and for a client whose call was cut off.
    [[nodiscard]] Error explain(const Outcome &outcome) const;

signals:
    void refused(const glovebox::Grant &grant);
    void retired();
    void reloadRequested();
    /// The run is to stop once its calls are answered.
    void finishRequested();
    void answered(const QString &question, glovebox::Answer answer, const QStringList &leftOut);
    void finished(const glovebox::Outcome &outcome);

private:
    Result<> open(const Policy &policy, const Json &identity);
    Result<> enrol();
    Result<> renewSandbox(const Tool &tool, const PlannedRun &run);
    Result<> announce(const ProcessId &launcher);
    [[nodiscard]] Result<> checkNotEnded() const;
    void watchSandbox();
    void publishQuestions();
    void windDown(EndReason reason, std::chrono::milliseconds grace);
    void escalate();
    void kill(EndReason reason);
    void takeEnd(const Exited &exited);
    void conclude(const Exited &exited);
    void finish();
    [[nodiscard]] EndReason reasonFor(const Exited &exited) const;
    Result<> write(const char *kind, const Json &details);
    void record(const char *kind, const Json &details);
    void respondTo(const Incident &incident);
    [[nodiscard]] RunLog log() const;

    Locations m_locations;
    Registry m_registry;
    ClaimedFolder m_folder;
    RunStatus m_status;
    ControlServer m_control{m_status};
    Recorder m_recorder{m_locations};
    SecretMask m_mask; ///< A tool chooses the names of the hosts, files and functions in its events.
    Announcer m_announcer{m_locations};
    // These three are null while the run sleeps.
    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<Monitor> m_monitor;
    std::unique_ptr<Gatekeeper> m_gatekeeper;
    std::unique_ptr<Conduit> m_conduit;
    QList<Question> m_callQuestions;
    qint64 m_bytesAtSample = 0;
    std::chrono::milliseconds m_cpuTime{};
    qint64 m_peakMemoryBytes = 0;

    QTimer m_escalation;
    std::optional<EndReason> m_windingDown; ///< Why the tool is being asked to end.
    std::optional<EndReason> m_imposed;     ///< Why it was signalled, once it has been.
    std::optional<Error> m_failure;
    std::optional<Outcome> m_outcome;
    bool m_isBuiltIn = false;
    bool m_finished = false;
};

} // namespace glovebox
