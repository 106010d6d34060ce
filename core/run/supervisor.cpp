#include "run/supervisor.h"

#include "base/files.h"
#include "base/json.h"
#include "base/paths.h"
#include "run/gatekeeper.h"
#include "run/obstacles.h"
#include "run/passthrough.h"
#include "run/runtime_finder.h"
#include "run/tool_lifecycle.h"

#include <QDateTime>
#include <QScopeGuard>

namespace glovebox {

using namespace std::chrono_literals;

Result<std::unique_ptr<Supervisor>> Supervisor::create(const Locations &locations, StartMode mode)
{
    std::unique_ptr<Sandbox> sandbox;
    if (mode == StartMode::Eager) {
        TRY_ASSIGN(sandbox, Sandbox::create(locations));
    }
    TRY_ASSIGN(ClaimedFolder folder, ClaimedFolder::create(locations.runs()));
    return std::make_unique<Supervisor>(locations, std::move(folder), std::move(sandbox));
}

Supervisor::Supervisor(Locations locations, ClaimedFolder folder, std::unique_ptr<Sandbox> sandbox)
    : m_locations(std::move(locations))
    , m_registry(m_locations)
    , m_folder(std::move(folder))
    , m_status{.record = {.id = nameOf(m_folder.path()),
                          .client = parentProgramName(),
                          .startedAt = QDateTime::currentMSecsSinceEpoch(),
                          .supervisor = ProcessId::of(QCoreApplication::applicationPid()),
                          .launcher = sandbox ? sandbox->launcher() : ProcessId(),
                          .asleep = !sandbox}}
    , m_sandbox(std::move(sandbox))
{
    m_escalation.setSingleShot(true);
    connect(&m_escalation, &QTimer::timeout, this, &Supervisor::escalate);
    connect(&m_control, &ControlServer::stopRequested, this, &Supervisor::stop);
    connect(&m_control, &ControlServer::finishRequested, this, &Supervisor::finishRequested);
    connect(&m_control, &ControlServer::reloadRequested, this, &Supervisor::reloadRequested);
    connect(&m_control, &ControlServer::answered, this, &Supervisor::answered);
}

Supervisor::~Supervisor()
{
    // Housekeeping comes at the end of a run, where no client waits for it.
    m_conduit.reset();
    m_gatekeeper.reset();
    m_sandbox.reset();
    ClaimedFolder::sweep(m_locations.runs());
    if (QFileInfo::exists(m_status.outputLog))
        OutputLog::prune(log().folder);
}

RunLog Supervisor::log() const
{
    return RunLog::of(m_locations, m_status.record.tool, m_status.record.id);
}

Result<> Supervisor::startCommand(const PlannedRun &run, const ClientStreams &client, const QString &tool)
{
    m_status.record.tool = tool;
    m_status.record.command = nameOf(QString::fromStdString(run.plan.command.front()));
    m_status.limits = run.plan.limits;
    TRY(open(run.policy, Json::object()));
    TRY_ASSIGN(ToolStreams streams, launch(nullptr, run));
    attach(std::make_unique<Passthrough>(client, std::move(streams)));
    return {};
}

Result<> Supervisor::begin(const Tool &tool, const Policy &policy, const Limits &limits)
{
    m_status.record.tool = tool.name;
    m_status.record.command = nameOf(tool.runtime.command.first());
    m_status.limits = limits;
    m_status.outputLog = log().output();
    return open(
        policy,
        {{"version", tool.manifest.version}, {"digest", tool.digest}, {"asleep", m_status.record.asleep}});
}

Result<> Supervisor::beginBuiltIn(const Tool &tool, const Limits &limits)
{
    m_isBuiltIn = true;
    return begin(tool, tool.policy, limits);
}

void Supervisor::endBuiltIn()
{
    if (!m_outcome)
        conclude({});
}

Result<> Supervisor::open(const Policy &policy, const Json &identity)
{
    const RunRecord &self = m_status.record;
    TRY(makePrivateFolder(log().folder));
    TRY(m_control.listen(m_registry.socketOf(self.id)));
    TRY(enrol());
    TRY(m_recorder.open(log()));
    Json start{{"format", Recorder::format},
               {"command", self.command},
               {"client", self.client},
               {"policy", policy},
               {"limits", m_status.limits}};
    start.update(identity);
    return write("start", start);
}

// The kill switch, a quarantine and a disabling either find this run's record, or are seen here.
Result<> Supervisor::enrol()
{
    const RunRecord &self = m_status.record;
    TRY(m_registry.publish(self));
    TRY(m_registry.checkKillSwitch());
    if (self.tool.isEmpty())
        return {};
    TRY(Incidents(m_locations, self.tool).checkNotQuarantined());
    return Store(m_locations).load(self.tool).and_then(checkMayStart);
}

Result<> Supervisor::renewSandbox(const Tool &tool, const PlannedRun &run)
{
    TRY_ASSIGN(m_sandbox, Sandbox::create(m_locations));
    m_status.record.launcher = m_sandbox->launcher();
    m_status.record.asleep = false;
    m_status.limits = run.plan.limits;
    TRY(enrol());
    TRY(checkNotEnded());
    return write("wake", {{"policy", run.policy},
                          {"limits", run.plan.limits},
                          {"version", tool.manifest.version},
                          {"digest", tool.digest}});
}

Result<ToolStreams> Supervisor::launch(const Tool *tool, const PlannedRun &run)
{
    RunRecord &self = m_status.record;
    m_mask = SecretMask(distinctiveAmong(run.secrets));
    auto dismiss = qScopeGuard([this] { m_sandbox.reset(); });
    if (tool && !m_sandbox)
        TRY(renewSandbox(*tool, run));
    TRY(makePrivateFolder(run.privateFolder));
    // Before the tool can add to it.
    auto disk = std::make_unique<DiskMeter>(run.privateFolder);
    disk->advance();
    Result<Sandbox::Launched> launched = m_sandbox->launch(
        run.plan, {.runId = self.id,
                   .announce = [this](const ProcessId &launcher) { return announce(launcher); },
                   .hasHosts = !run.policy.grantsOf(Grant::Kind::Net).isEmpty()});
    if (!launched) {
        static_cast<void>(write("refused", {{"why", launched.error().message}}));
        TRY(m_registry.checkKillSwitch());
        TRY(checkNotEnded());
        return fail(Obstacles::detect().explain(launched.error()));
    }

    // From here on the tool is running, so a fault ends the run instead of refusing it.
    dismiss.dismiss();
    self.root = launched->root;
    static_cast<void>(m_registry.publish(self));
    Report &report = m_status.report = launched->report;
    for (const QString &warning : run.warnings)
        report.warnings.push_back(warning.toStdString());
    m_monitor =
        std::make_unique<Monitor>(run.plan.limits, report, std::move(launched->meter), std::move(disk));
    m_gatekeeper = std::make_unique<Gatekeeper>(m_locations, tool, run, *m_sandbox);
    record("enforcement", report);
    watchSandbox();
    m_control.broadcastStatus();
    // On Windows, the switch may have failed to read the record while that was being replaced.
    if (m_registry.isKillSwitchThrown())
        kill(EndReason::KillSwitch);
    return std::move(launched->streams);
}

// As at the start of a launch, the record comes before the look at the kill switch.
Result<> Supervisor::announce(const ProcessId &launcher)
{
    RunRecord &self = m_status.record;
    if (launcher.number == self.launcher.number)
        return {};
    self.launcher = launcher;
    TRY(m_registry.publish(self));
    TRY(m_registry.checkKillSwitch());
    return checkNotEnded();
}

Result<> Supervisor::checkNotEnded() const
{
    if (const std::optional<EndReason> reason = m_registry.imposedEnd(m_status.record.id))
        return fail(Outcome{*reason}.explain(m_status.limits));
    return {};
}

void Supervisor::attach(std::unique_ptr<Conduit> conduit)
{
    m_conduit = std::move(conduit);
    connect(m_conduit.get(), &Conduit::finished, this, &Supervisor::finish);
    connect(m_conduit.get(), &Conduit::clientSpoke, this, [this] {
        if (m_monitor)
            m_monitor->expectActivity();
    });
    connect(m_conduit.get(), &Conduit::conversationOver, this,
            [this](std::chrono::milliseconds grace) { windDown(EndReason::ClientLeft, grace); });
    connect(m_conduit.get(), &Conduit::called, this, [this](const Json &details, const QByteArray &request) {
        record("call", m_recorder.withArguments(details, request));
    });
    connect(m_conduit.get(), &Conduit::happened, this, [this](const char *kind, const Json &details) {
        if (kind == std::string_view("client"))
            m_status.record.client = textAt(details, "name");
        record(kind, details);
    });
}

void Supervisor::watchSandbox()
{
    connect(m_sandbox.get(), &Sandbox::ended, this, &Supervisor::takeEnd);
    m_bytesAtSample = 0;
    connect(m_monitor.get(), &Monitor::commandNeeded, m_sandbox.get(), &Sandbox::command);
    connect(m_monitor.get(), &Monitor::exceeded, this, &Supervisor::kill);
    connect(m_monitor.get(), &Monitor::sampled, this, [this](Sample sample) {
        sample.networkBytes = m_gatekeeper->bytesMoved() - m_bytesAtSample;
        m_bytesAtSample += sample.networkBytes;
        m_status.addSample(sample);
        const bool sameTree =
            std::exchange(m_status.processes, m_monitor->processes()) == m_monitor->processes();
        if (m_control.isWatched() && !sameTree)
            m_control.broadcast("processes", m_status.processes);
        if (m_control.isWatched())
            m_control.broadcast("sample", sample);
    });

    Gatekeeper *gatekeeper = m_gatekeeper.get();
    connect(gatekeeper, &Gatekeeper::happened, this, &Supervisor::record);
    connect(&gatekeeper->desk(), &RefusalDesk::happened, this, &Supervisor::record);
    connect(&gatekeeper->desk(), &RefusalDesk::refused, this, &Supervisor::refused);
    connect(&gatekeeper->desk(), &RefusalDesk::exceeded, this, &Supervisor::kill);
    connect(gatekeeper, &Gatekeeper::questionsChanged, this, &Supervisor::publishQuestions);
    connect(this, &Supervisor::reloadRequested, gatekeeper, &Gatekeeper::reload);
    connect(this, &Supervisor::answered, gatekeeper, &Gatekeeper::answer);
    gatekeeper->start();
}

void Supervisor::askAboutCalls(const QList<Question> &questions)
{
    m_callQuestions = questions;
    publishQuestions();
}

void Supervisor::publishQuestions()
{
    m_status.questions = m_callQuestions + (m_gatekeeper ? m_gatekeeper->questions() : QList<Question>());
    m_control.broadcast("questions", m_status.questions);
}

void Supervisor::retire(const char *why)
{
    // Now, so that the run can be found at every moment between this sandbox and the next.
    m_status.record.asleep = true;
    static_cast<void>(m_registry.publish(m_status.record));
    record("sleep", {{"why", why}});
    Sandbox *sandbox = m_sandbox.get();
    QTimer::singleShot(500ms, sandbox, [sandbox] { sandbox->command(TreeCommand::Terminate); });
    QTimer::singleShot(2s, sandbox, [sandbox] { sandbox->command(TreeCommand::Kill); });
}

void Supervisor::abort(const Error &why)
{
    if (m_imposed || m_outcome)
        return;
    m_failure = why;
    kill(EndReason::Refused);
}

Error Supervisor::explain(const Outcome &outcome) const
{
    if (outcome.reason == EndReason::Refused && m_failure)
        return *m_failure;
    const Error why = outcome.explain(m_status.limits);
    if (outcome.reason == EndReason::DiskLimit && !m_status.outputLog.isEmpty()) {
        return makeError(
            why.code, messageOf(why),
            tr("Its private home is %1. Delete files there, or have the tool do so: it can start "
               "again as long as that folder does not grow.")
                    .arg(m_locations.privateHome(m_status.record.tool))
                + u' ' + remedyOf(why));
    }
    if (!outcome.isFailureOfItsOwn() || m_status.outputLog.isEmpty())
        return why;
    return makeError(why.code, messageOf(why), tr("Its log may say why: %1").arg(m_status.outputLog));
}

void Supervisor::stop()
{
    if (m_outcome) {
        finish();
        return;
    }
    windDown(EndReason::Stopped, m_status.record.tool.isEmpty() ? 0ms : 500ms);
}

void Supervisor::windDown(EndReason reason, std::chrono::milliseconds grace)
{
    if (m_imposed || m_outcome)
        return;
    if (m_windingDown != EndReason::Stopped)
        m_windingDown = reason;
    m_conduit->closeInput();
    if (!m_sandbox && !m_isBuiltIn)
        m_escalation.start(0ms);
    else if (!m_escalation.isActive() || grace < m_escalation.remainingTimeAsDuration())
        m_escalation.start(grace);
}

void Supervisor::escalate()
{
    if (!m_sandbox) {
        m_imposed = m_imposed ? m_imposed : m_windingDown;
        conclude({});
        return;
    }
    if (m_imposed) {
        m_sandbox->command(TreeCommand::Kill);
        return;
    }
    m_imposed = m_windingDown;
    m_sandbox->command(TreeCommand::Terminate);
    m_escalation.start(1500ms);
}

void Supervisor::kill(EndReason reason)
{
    if (m_outcome)
        return;
    m_imposed = m_imposed.value_or(reason);
    if (!m_sandbox) {
        m_escalation.start(0ms);
        return;
    }
    m_sandbox->command(TreeCommand::Kill);
    m_monitor->stop();
}

EndReason Supervisor::reasonFor(const Exited &exited) const
{
    if (const std::optional<EndReason> fromOutside = m_registry.imposedEnd(m_status.record.id))
        return *fromOutside;
    if (m_imposed)
        return *m_imposed;
    if (m_windingDown == EndReason::Stopped)
        return EndReason::Stopped;
    constexpr qint64 lastWords = 8192;
    if (exited.outOfMemory
        || (exited.signal != 0 && reportsFullHeap(OutputLog::tail(m_status.outputLog, lastWords))))
        return EndReason::MemoryLimit;
    if (exited.signal == cpuTimeSignal && m_status.limits.cpuTimeMillis > 0)
        return EndReason::CpuTimeLimit;
    if (exited.signal == fileSizeSignal && m_status.limits.fileSizeBytes > 0)
        return EndReason::FileSizeLimit;
    return exited.signal != 0 ? EndReason::Signal : EndReason::Exit;
}

void Supervisor::takeEnd(const Exited &exited)
{
    m_monitor->stop();
    m_gatekeeper->finish();
    m_cpuTime += m_monitor->cpuTime();
    m_peakMemoryBytes = std::max(m_peakMemoryBytes, m_monitor->peakMemoryBytes());
    if (!m_status.record.asleep || isEnding() || m_registry.imposedEnd(m_status.record.id)) {
        conclude(exited);
        return;
    }
    // The sandbox is in the middle of saying that it has ended.
    m_monitor.reset();
    m_gatekeeper.reset();
    m_sandbox.release()->deleteLater();
    m_status.addSample({.time = QDateTime::currentMSecsSinceEpoch()});
    m_status.processes.clear();
    publishQuestions();
    m_control.broadcastStatus();
    emit retired();
}

void Supervisor::conclude(const Exited &exited)
{
    m_escalation.stop();
    const Outcome outcome = m_outcome.emplace(Outcome{reasonFor(exited), exited.code, exited.signal});
    m_conduit->finish(explain(outcome));

    Json end = outcome;
    end.update({{"cpuMillis", m_cpuTime.count()},
                {"peakMemoryBytes", m_peakMemoryBytes},
                {"limits", m_status.limits}});
    if (m_failure)
        end["why"] = m_failure->message;
    record("end", end);
    // A slow reader gets all of a tool's own last output, but does not hold up an end that was imposed.
    if (outcome.reason != EndReason::Exit)
        QTimer::singleShot(2s, this, &Supervisor::finish);
}

void Supervisor::finish()
{
    if (m_outcome && !std::exchange(m_finished, true))
        QMetaObject::invokeMethod(
            this, [this, outcome = *m_outcome] { emit finished(outcome); }, Qt::QueuedConnection);
}

Result<> Supervisor::write(const char *kind, const Json &details)
{
    Json event{{"time", formatTime(QDateTime::currentMSecsSinceEpoch())},
               {"run", m_status.record.id},
               {"tool", m_status.record.tool},
               {"kind", kind}};
    event.update(m_mask.masked(details));
    // The log comes first, because the window reads it when it hears of the event.
    Result<> written = m_recorder.append(event);
    if (m_control.isWatched())
        m_control.broadcast("event", event);
    m_announcer.consider(m_status.record.tool, kind, event, m_status.limits);
    return written;
}

void Supervisor::record(const char *kind, const Json &details)
{
    if (!write(kind, details)) {
        // The kill takes a moment, in which more calls would reach the tool.
        if (m_conduit)
            m_conduit->closeInput();
        kill(EndReason::Unrecorded);
    }
    for (const Incident &incident : m_recorder.takeIncidents())
        respondTo(incident);
}

void Supervisor::respondTo(const Incident &incident)
{
    const QString &tool = m_status.record.tool;
    if (incident.quarantines())
        kill(EndReason::Quarantined);
    record("incident", {{"rule", incident.rule}, {"response", incident.response}, {"text", incident.text}});
    if (const Result<> raised = raiseIncident(m_locations, tool, incident); !raised)
        record("warning", {{"text", describe(raised.error())}});
}

} // namespace glovebox
