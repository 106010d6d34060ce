#include "run/tool_run.h"

#include "base/paths.h"
#include "desktop/preferences.h"
#include "run/gatekeeper.h"
#include "run/narrowing.h"
#include "run/relay.h"
#include "run/tool_lifecycle.h"
#include "run/trial_view.h"
#include "secrets/tool_secrets.h"

#include <QCryptographicHash>

namespace glovebox {
namespace {

/// With the grants of the caller's projects among its own, and no others.
Tool asUsedBy(Tool tool, const Caller &caller)
{
    tool.policy = tool.policyIn(caller.places());
    tool.projects.clear();
    return tool;
}

/// Differs if a launch would. Network rules are left out, as they reach a tool that is running.
QByteArray configurationOf(const Tool &stored, const Caller &caller)
{
    Tool tool = asUsedBy(stored, caller);
    // Without a namespace, whether it has hosts and which ports of loopback are fixed at its start.
    const Json fixedNetwork = hasNamespaces(thisSystem())
                                  ? Json()
                                  : Json::array({tool.policy.grantsOf(Grant::Kind::Net).isEmpty(),
                                                 NetworkPolicy(tool.policy).loopbackPorts()});
    tool.policy.grants.removeIf(std::not_fn(&Grant::needsRestart));
    tool.refusals.clear();
    for (Secret &secret : tool.secrets)
        secret.isMasked.reset();
    Json launch{{"tool", tool}, {"arguments", caller.arguments}};
    if (!fixedNetwork.is_null())
        launch["network"] = fixedNetwork;
    for (const Grant &grant : std::as_const(tool.policy.grants)) {
        if (grant.kind == Grant::Kind::Env)
            launch["variables"].push_back(caller.environment.value(grant.value));
        else if (grant.isPath() && isWithin(caller.workingFolder, grant.resolved))
            launch["folder"] = caller.workingFolder;
    }
    return QCryptographicHash::hash(toJsonLine(launch), QCryptographicHash::Sha256);
}

/// The plan already has each secret, as a variable.
void revealMarkedArguments(LaunchPlan &plan, const Tool &tool)
{
    for (const std::string &variable :
         tool.secrets.isEmpty() ? std::vector<std::string>() : plan.environment) {
        const QString key = toQString(variable).section(u'=', 0, 0);
        if (!tool.secrets.contains(key))
            continue;
        for (std::string &word : plan.command)
            word = toQString(word)
                       .replace(secretMarker(key), toQString(variable).section(u'=', 1))
                       .toStdString();
    }
}

bool showsSecretInArguments(const PlannedRun &run)
{
    const SecretMask mask(distinctiveAmong(run.secrets));
    return std::ranges::any_of(run.plan.command,
                               [&](const std::string &word) { return mask.masked(Json(word)) != word; });
}

} // namespace

QString secretMarker(const QString &key)
{
    // No client takes this for one of its own variables.
    return u"@secret:"_s + key + u'@';
}

Result<Limits> limitsFor(const Locations &locations, const Policy &policy)
{
    TRY_ASSIGN(const Preferences preferences, Preferences::load(locations));
    TRY_ASSIGN(const AdminPolicy rules, AdminPolicy::load(locations.home));
    return rules.capped(applied(preferences.defaultLimits(), policy.limits));
}

void connectGateway(Gateway &gateway, Supervisor &supervisor)
{
    QObject::connect(&gateway, &Gateway::failed, &supervisor, &Supervisor::abort);
    QObject::connect(&gateway, &Gateway::questionsChanged, &supervisor,
                     [&] { supervisor.askAboutCalls(gateway.questions()); });
    QObject::connect(&supervisor, &Supervisor::answered, &gateway, &Gateway::answer);
}

ToolRun::ToolRun(Supervisor &supervisor, const Store &store, const QString &tool, Caller caller)
    : m_supervisor(supervisor)
    , m_store(store)
    , m_gatewayStore(store.locations(), tool)
    , m_caller(std::move(caller))
{
    connect(&m_idleCheck, &QTimer::timeout, this, [this] {
        if (m_relay->idleTime() >= std::chrono::milliseconds(m_relay->gateway().settings().idleMillis))
            stopTool(false);
    });
}

Result<> ToolRun::start(const Tool &tool, const GatewaySettings &settings, StartMode mode,
                        const ClientStreams &client)
{
    m_mode = mode;
    // A change that was made before this run could be found has not been announced to it.
    QTimer::singleShot(0, this, &ToolRun::reload);
    if (mode == StartMode::OnDemand) {
        const Policy policy = tool.policyIn(m_caller.places());
        TRY_ASSIGN(const Limits limits, limitsFor(m_store.locations(), policy));
        TRY(m_supervisor.begin(tool, policy, limits));
        createRelay(settings, client);
        configure(tool);
        return {};
    }
    TRY_ASSIGN(const PlannedRun run, plan(tool));
    TRY(m_supervisor.begin(tool, run.policy, run.plan.limits));
    TRY_ASSIGN(ToolStreams streams, m_supervisor.launch(&tool, run));
    createRelay(settings, client);
    attach(tool, run, std::move(streams));
    return {};
}

Result<Tool> ToolRun::load() const
{
    TRY_ASSIGN(Tool tool, m_store.load(m_gatewayStore.tool()));
    tool.grant(m_relay->gateway().projects().allowedForRun());
    return tool;
}

Result<PlannedRun> ToolRun::plan(const Tool &tool) const
{
    TRY_ASSIGN(const Planner planner, Planner::load(m_store));
    TRY_ASSIGN(PlannedRun run, planner.planTool(tool, m_caller));
    if (Locations::isTrial(tool.name))
        keepTrialOffGrants(run, m_store.locations(), tool.name);
    noteWhichAreMasked(m_store, tool, run.secrets);
    const std::vector<std::string> marked = run.plan.command;
    revealMarkedArguments(run.plan, tool);
    if (showsSecretInArguments(run) || (run.plan.command != marked && !run.interceptor))
        run.warnings << tr(
            "A secret is among the tool's arguments, which other users of this computer can see.");
    return run;
}

void ToolRun::createRelay(const GatewaySettings &settings, const ClientStreams &client)
{
    auto relay = std::make_unique<Relay>(client, m_supervisor.status().outputLog, m_gatewayStore, settings);
    m_relay = relay.get();
    m_supervisor.attach(std::move(relay));

    // Queued where the gateway or the sandbox is in the middle of something.
    Gateway *gateway = &m_relay->gateway();
    const auto wakeIfWanted = [this] {
        if (const Result<> awake = wake(); !awake)
            m_supervisor.abort(awake.error());
    };
    connect(gateway, &Gateway::toolNeeded, this, [this] { m_isWanted = true; });
    connect(gateway, &Gateway::toolNeeded, this, wakeIfWanted, Qt::QueuedConnection);
    connect(&m_supervisor, &Supervisor::retired, this, wakeIfWanted, Qt::QueuedConnection);
    connect(&gateway->projects(), &ProjectGate::settled, this, wakeIfWanted, Qt::QueuedConnection);
    connect(&gateway->projects(), &ProjectGate::changed, this, &ToolRun::reload);
    connectGateway(*gateway, m_supervisor);
    connect(&m_supervisor, &Supervisor::reloadRequested, this, &ToolRun::reload);
    connect(&m_supervisor, &Supervisor::finishRequested, this, [this] {
        m_isFinishing = true;
        afterCallsInFlight([this] { m_supervisor.stop(); });
    });
}

void ToolRun::attach(const Tool &tool, const PlannedRun &run, ToolStreams streams)
{
    for (const QString &warning : run.warnings)
        emit warned(warning);
    m_launched = asUsedBy(tool, m_caller);
    configure(tool);
    m_supervisor.gatekeeper().setPlaces(m_caller.places(), m_relay->gateway().projects().projects());
    m_supervisor.gatekeeper().desk().consider(m_caller.arguments);
    m_relay->attach(std::move(streams), run, &m_supervisor.gatekeeper().desk());
    watchIdleness();
}

Result<> ToolRun::wake()
{
    if (!m_supervisor.mayLaunch() || !m_isWanted || !m_relay->gateway().projects().letsToolStart())
        return {};
    m_isWanted = false;
    TRY_ASSIGN(const Tool tool, load());
    TRY_ASSIGN(const PlannedRun run, plan(tool));
    TRY_ASSIGN(ToolStreams streams, m_supervisor.launch(&tool, run));
    attach(tool, run, std::move(streams));
    return {};
}

bool ToolRun::configure(const Tool &tool)
{
    ProjectGate &projects = m_relay->gateway().projects();
    m_caller.roots = projects.roots();
    projects.follow(tool, m_caller.workingFolder, m_caller.namedFolders());
    if (m_relay->isAttached())
        m_supervisor.gatekeeper().setPlaces(m_caller.places(), projects.projects());
    const QByteArray configuration = configurationOf(tool, m_caller);
    if (std::exchange(m_configuration, configuration) == configuration)
        return false;
    m_relay->gateway().setConfiguration(configuration);
    return true;
}

void ToolRun::reload()
{
    m_relay->gateway().reload();
    watchIdleness();
    // Whoever disables or removes a tool stops its runs.
    const Result<Tool> tool = load();
    if (!tool || !checkMayStart(*tool) || !configure(*tool) || !m_relay->isAttached())
        return;
    if (narrows(m_launched, asUsedBy(*tool, m_caller), limitsFor(m_store.locations(), {}).value_or(Limits())))
        stopTool(true);
    else if (!m_isFinishing)
        afterCallsInFlight([this] { stopTool(true); });
}

void ToolRun::afterCallsInFlight(std::function<void()> then)
{
    m_flightCheck.disconnect();
    if (!m_relay->hasWorkInFlight()) {
        m_flightCheck.stop();
        then();
        return;
    }
    m_relay->gateway().holdCalls();
    connect(&m_flightCheck, &QTimer::timeout, this, [this, then] {
        if (!m_relay->hasWorkInFlight())
            afterCallsInFlight(then);
    });
    m_flightCheck.start(std::chrono::milliseconds(20));
}

void ToolRun::watchIdleness()
{
    constexpr qint64 longestInterval = 1000;
    const qint64 idleMillis = m_relay->gateway().settings().idleMillis;
    if (m_mode == StartMode::OnDemand && idleMillis > 0 && m_relay->isAttached())
        m_idleCheck.start(std::chrono::milliseconds(std::min(idleMillis, longestInterval)));
    else
        m_idleCheck.stop();
}

void ToolRun::stopTool(bool willRestart)
{
    if (!m_relay->isAttached() || m_supervisor.isEnding())
        return;
    m_isWanted = willRestart;
    m_idleCheck.stop();
    if (!m_isFinishing)
        m_flightCheck.stop();
    m_relay->detach(willRestart);
    m_supervisor.retire(willRestart ? "change" : "idle");
}

} // namespace glovebox
