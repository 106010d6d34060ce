#include "supervisor/sandboxed_upstream.h"

#include "base/paths.h"
#include "model/network_policy.h"
#include "model/projects.h"
#include "plan/narrowing.h"
#include "plan/trial_view.h"
#include "secrets/token_forms.h"
#include "secrets/tool_secrets.h"
#include "store/lifecycle.h"
#include "store/preferences.h"

#include <QCryptographicHash>
#include <QScopeGuard>

namespace glovebox {
namespace {

/// With the grants of the caller's projects among its own, and no others.
Tool asUsedBy(Tool tool, const Caller &caller)
{
    tool.policy = tool.policyIn(caller.places());
    tool.projects.clear();
    return tool;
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

/// Those that its client passes on. They are no secrets of Glovebox's, and no more fit for a log.
QStringList tokensPassedOn(const Caller &caller, const Policy &policy)
{
    QStringList tokens;
    const auto consider = [&](const QString &name, const QString &value) {
        // The cheap test first, as this is on the way to every start.
        constexpr qsizetype shortest = 12;
        if (value.size() >= shortest && !value.startsWith(u'/') && hasFormOfToken(name, value))
            tokens.append(value);
    };
    for (const Grant &grant : policy.grantsOf(Grant::Kind::Env))
        consider(grant.value, caller.environment.value(grant.value));
    for (qsizetype index = 0; index < caller.arguments.size(); ++index) {
        const QString &word = caller.arguments.at(index);
        if (word.startsWith(u'-'))
            consider(word.section(u'=', 0, 0), word.section(u'=', 1));
        else if (!word.contains(u' '))
            consider(caller.arguments.value(index - 1), word);
    }
    return tokens;
}

} // namespace

SandboxedUpstream::SandboxedUpstream(Run &run, Tool tool, Caller caller, ProjectConsent &projects)
    : m_run(run)
    , m_store(run.locations())
    , m_tool(std::move(tool))
    , m_caller(std::move(caller))
    , m_projects(projects)
{
    connect(&projects, &ProjectConsent::rootsMentioned, this, [this](const Json &roots) {
        if (isRunning() && !m_tool.isRemote())
            m_process->network().refusals().consider(roots);
    });
    connect(&m_files, &FileConsent::asking, &run, std::bind_front(&Run::ask, &run, Question::Kind::Files));
    connect(&m_files, &FileConsent::happened, &run, &Run::record);
    connect(&m_files, &FileConsent::changed, &run.control(), &ControlServer::reloadRequested);
    connect(&run.control(), &ControlServer::answered, &m_files, &FileConsent::answer);

    connect(&run.control(), &ControlServer::answered, &m_browser, &BrowserConsent::answer);
    connect(&run.control(), &ControlServer::answered, &m_tokens, &TokenSupplier::answer);
    connect(&run, &Run::printed, this, [this](QByteArrayView bytes) {
        if (isRunning() && !m_tool.isRemote())
            m_browser.consider(WantedPage::namedIn(bytes));
    });
    connect(&m_tokens, &TokenSupplier::toBridge, this, &SandboxedUpstream::send);
    connect(&m_tokens, &TokenSupplier::received, this, &Upstream::received);
}

Result<> SandboxedUpstream::open(std::unique_ptr<Sandbox> sandbox)
{
    follow(m_tool);
    if (!sandbox) {
        const Policy policy = m_tool.policyIn(m_caller.places());
        TRY_ASSIGN(const Limits limits, limitsFor(m_store.locations(), policy));
        return m_run.open(m_tool, policy, limits);
    }
    adopt(std::move(sandbox));
    TRY_ASSIGN(const PlannedRun planned, plan());
    m_run.conceal(planned.secrets);
    TRY(m_run.open(m_tool, planned.policy, planned.plan.limits));
    return launch(planned);
}

Result<> SandboxedUpstream::start()
{
    TRY_ASSIGN(const Tool tool, load());
    follow(tool);
    TRY_ASSIGN(std::unique_ptr<Sandbox> sandbox, Sandbox::create(m_store.locations()));
    adopt(std::move(sandbox));
    const auto unlessLaunched = qScopeGuard([this] { dropEndedProcess(); });
    TRY_ASSIGN(const PlannedRun planned, plan());
    m_run.conceal(planned.secrets);
    TRY(m_run.enrol());
    TRY(m_run.write(events::Wake{planned.policy, planned.plan.limits, tool.manifest.version, tool.digest}));
    return launch(planned);
}

void SandboxedUpstream::adopt(std::unique_ptr<Sandbox> sandbox)
{
    if (!m_tool.isLinked())
        sandbox->expect(m_tool.codeFolder(m_store.locations()));
    m_process = std::make_unique<SandboxedProcess>(m_run, std::move(sandbox));
}

Result<Tool> SandboxedUpstream::load() const
{
    TRY_ASSIGN(Tool tool, m_store.load(m_tool.name));
    tool.grant(m_projects.allowedForRun());
    tool.grant(m_files.allowedForRun());
    return tool;
}

void SandboxedUpstream::follow(const Tool &tool)
{
    m_tool = m_caller.projectCopy ? m_caller.projectCopy->appliedTo(tool) : tool;
    m_caller.roots = m_projects.roots();
    m_projects.follow(m_tool, m_caller.workingFolder, m_caller.namedFolders());
    if (isRunning())
        m_process->network().setPlaces(m_caller.places(), m_projects.projects());
}

Result<PlannedRun> SandboxedUpstream::plan() const
{
    TRY_ASSIGN(const Planner planner, Planner::load(m_store));
    TRY_ASSIGN(PlannedRun run, planner.planTool(m_tool, m_caller));
    if (Locations::isTrial(m_tool.name))
        keepTrialOffGrants(run, m_store.locations(), m_tool.name);
    run.mayAsk = !AttemptLog::isWanted(m_store.locations(), m_tool.name);
    noteWhichAreMasked(m_store, m_tool, run.secrets);
    const std::vector<std::string> marked = run.plan.command;
    revealMarkedArguments(run.plan, m_tool);
    if (showsSecretInArguments(run)
        || (run.plan.command != marked && (!run.interceptor || run.interceptor->secrets().isEmpty())))
        run.warnings << tr(
            "A secret is among the tool's arguments, which other users of this computer can see.");
    run.secrets += tokensPassedOn(m_caller, run.policy);
    return run;
}

Result<> SandboxedUpstream::launch(const PlannedRun &planned)
{
    TRY(m_process->launch(planned, &m_tool));
    for (const QString &warning : planned.warnings)
        emit warned(warning);
    m_launched = asUsedBy(m_tool, m_caller);
    terms = {std::chrono::milliseconds(planned.plan.limits.callMillis), planned.redactor};

    NetworkAccess &network = m_process->network();
    network.setPlaces(m_caller.places(), m_projects.projects());
    network.refusals().setWorkingProject(
        projectAround(m_caller.workingFolder, m_tool.manifest.request, m_store.locations().home));
    connect(&network.refusals(), &RefusalReporter::wanted, this,
            [this](const Grant &grant, const QString &function) {
                m_files.ask(m_tool.name, m_tool.policyIn(m_caller.places()), grant, function);
            });
    // A host that is allowed for this run may give the tool another part in a flow.
    connect(&network, &NetworkAccess::widened, &m_run.control(), &ControlServer::reloadRequested,
            Qt::QueuedConnection);
    network.refusals().consider(m_caller.arguments);

    const SandboxedProcess::Streams &streams = m_process->streams();
    connect(&streams.input, &Writer::drained, this, &Upstream::drained);
    if (m_tool.isRemote())
        connect(&streams.output, &Reader::received, &m_tokens, &TokenSupplier::take);
    else
        connect(&streams.output, &Reader::received, this, &Upstream::received);
    connect(&streams.output, &Reader::ended, this, &Upstream::outputEnded);
    connect(&streams.errors, &Reader::received, &m_run, &Run::logOutput);
    connect(m_process.get(), &Supervised::exceeded, this, &Supervised::exceeded);
    connect(m_process.get(), &Supervised::ended, this, [this](const Outcome &outcome) {
        // Not at once: it is in the middle of saying this. By then the next may have taken its place.
        QMetaObject::invokeMethod(this, &SandboxedUpstream::dropEndedProcess, Qt::QueuedConnection);
        m_browser.reset();
        emit ended(outcome);
    });
    watchLogIns();
    return {};
}

void SandboxedUpstream::watchLogIns()
{
    if (m_tool.isRemote()) {
        m_tokens.begin(m_tool);
        return;
    }
    connect(&m_process->sandbox(), &Sandbox::attempted, this, [this](const AccessAttempt &attempt) {
        if (attempt.kind == AccessAttempt::Kind::Browse)
            m_browser.consider(WantedPage::at(toQString(attempt.path)));
    });
    connect(&m_browser, &BrowserConsent::forwarded, &m_process->network(), &NetworkAccess::forward);
    connect(&m_process->network(), &NetworkAccess::reached, &m_browser, &BrowserConsent::noteConnection);
}

void SandboxedUpstream::dropEndedProcess()
{
    if (!isRunning())
        m_process.reset();
}

void SandboxedUpstream::stop(Stop how)
{
    if (m_process)
        m_process->stop(how);
}

void SandboxedUpstream::send(const QByteArray &lines)
{
    if (isRunning())
        m_process->send(lines);
}

void SandboxedUpstream::setPaused(bool paused)
{
    if (isRunning())
        m_process->streams().output.setPaused(paused);
}

void SandboxedUpstream::setCall(qint64 number, const QString &function)
{
    if (isRunning())
        m_process->setCall(number, function);
}

QString SandboxedUpstream::explainSuccess(std::chrono::steady_clock::time_point begun, QByteArrayView reply)
{
    if (m_tool.isRemote())
        return {};
    m_browser.consider(WantedPage::namedIn(reply));
    return m_process->network().refusals().explainSuccess(begun, reply);
}

QString SandboxedUpstream::explainFailure(const FailedCall &call)
{
    RefusalReporter &refusals = m_process->network().refusals();
    // The paths that a remote server speaks of are not this computer's.
    if (m_tool.isRemote())
        return refusals.explainFailure(call.function, call.begun, {}, {});
    m_browser.consider(WantedPage::namedIn(toJsonLine(call.error)));
    return refusals.explainFailure(call.function, call.begun, call.arguments, call.error);
}

Result<> SandboxedUpstream::reload()
{
    // Whoever disables or removes a tool stops its runs.
    if (const Result<Tool> tool = load(); tool && checkMayStart(*tool))
        follow(*tool);
    if (m_tokens.reload())
        emit admitted();
    return {};
}

CallTerms SandboxedUpstream::callTerms() const
{
    Tool tool = m_tool;
    if (isRunning())
        tool.grant(m_process->network().allowedForRun());
    return CallTerms::of(tool, m_caller.places(), m_store.locations());
}

// Network rules are left out, as they reach a tool that is running.
QByteArray SandboxedUpstream::configuration() const
{
    Tool tool = asUsedBy(m_tool, m_caller);
    // Without a namespace, whether it has hosts and which ports of loopback are fixed at its start. The
    // bridge on Windows always has the broker.
    const Json fixedNetwork =
        hasNamespaces(thisSystem()) || (tool.isRemote() && thisSystem() == System::Windows)
            ? Json()
            : Json::array({!tool.policy.hasHosts(), NetworkPolicy(tool.policy).loopbackPorts()});
    // So is whether it trusts the authority under which its requests are read.
    const bool hasRequestRules = tool.policy.hasRequestRules();
    tool.policy.grants.removeIf(std::not_fn(&Grant::needsRestart));
    tool.refusals.clear();
    for (Secret &secret : tool.secrets)
        secret.isMasked.reset();
    Json launch{{"tool", tool}, {"arguments", m_caller.arguments}};
    if (tool.mandate.requiresGvisor)
        launch["gvisor"] = true;
    if (hasRequestRules)
        launch["requests"] = true;
    if (!fixedNetwork.is_null())
        launch["network"] = fixedNetwork;
    for (const Grant &grant : std::as_const(tool.policy.grants)) {
        if (grant.kind == Grant::Kind::Env)
            launch["variables"].push_back(m_caller.environment.value(grant.value));
        else if (grant.isPath() && isWithin(m_caller.workingFolder, grant.resolved))
            launch["folder"] = m_caller.workingFolder;
    }
    return QCryptographicHash::hash(toJsonLine(launch), QCryptographicHash::Sha256);
}

bool SandboxedUpstream::hasTooMuchAccess() const
{
    return narrows(m_launched, asUsedBy(m_tool, m_caller),
                   limitsFor(m_store.locations(), {}).value_or(Limits()));
}

} // namespace glovebox
