#include "supervisor/server_run.h"
#include "model/admin_policy.h"

namespace glovebox {

ServerRun::ServerRun(Run &run, Upstream &upstream, Gateway &gateway)
    : m_run(run)
    , m_upstream(upstream)
    , m_gateway(gateway)
    , m_supervisor(run, upstream)
{
    const ControlServer *control = &run.control();
    const CallPrompter *prompter = &gateway.calls().prompter();
    const ProjectConsent *projects = &gateway.projects();
    connect(&gateway, &Gateway::happened, &run, &Run::record);
    connect(&gateway, &Gateway::failed, &m_supervisor, &Supervisor::abort);
    connect(prompter, &CallPrompter::asking, &run, std::bind_front(&Run::ask, &run, Question::Kind::Call));
    connect(projects, &ProjectConsent::asking, &run,
            std::bind_front(&Run::ask, &run, Question::Kind::Project));
    connect(control, &ControlServer::answered, this,
            [&gateway](const QString &subject, Answer answer, const QStringList & /*leftOut*/,
                       const QString &rule) { gateway.calls().prompter().answer(subject, answer, rule); });
    connect(control, &ControlServer::answered, projects, &ProjectConsent::answer);
    connect(control, &ControlServer::reloadRequested, this, &ServerRun::reload);
    connect(projects, &ProjectConsent::changed, this, &ServerRun::reload);
    connect(control, &ControlServer::finishRequested, this, [this] {
        m_isFinishing = true;
        afterCallsInFlight([this] { m_supervisor.stop(); });
    });

    connect(&upstream, &Upstream::admitted, &gateway.session(), &SessionReplay::retry, Qt::QueuedConnection);
    // Queued, because each of these comes from the middle of something.
    connect(&gateway.session(), &SessionReplay::toolNeeded, this, [this] { m_isWanted = true; });
    connect(&gateway.session(), &SessionReplay::toolNeeded, this, &ServerRun::wake, Qt::QueuedConnection);
    connect(&m_supervisor, &Supervisor::retired, this, &ServerRun::wake, Qt::QueuedConnection);
    connect(projects, &ProjectConsent::settled, this, &ServerRun::wake, Qt::QueuedConnection);
    // Nobody tells a run that the administrator's file has changed.
    m_rulesCheck.callOnTimeout(this, [&run, known = AdminPolicy::revision()]() mutable {
        if (const QByteArray now = AdminPolicy::revision(); std::exchange(known, now) != now)
            emit run.control().reloadRequested();
    });
    m_rulesCheck.start(std::chrono::seconds(2));
    connect(&m_idleCheck, &QTimer::timeout, this, [this] {
        if (m_relay->idleTime() >= std::chrono::milliseconds(m_gateway.definitions().settings().idleMillis))
            stopUpstream(events::Sleep::Why::Idle);
    });
}

void ServerRun::serve(StartMode mode, const ClientStreams &client)
{
    m_mode = mode;
    m_relay = std::make_unique<Relay>(client, m_upstream, m_gateway);
    connect(m_relay.get(), &Relay::happened, &m_run, &Run::record);
    connect(m_relay.get(), &Relay::printed, &m_run, &Run::logOutput);
    m_supervisor.attach(*m_relay);
    if (mode == StartMode::OnDemand) {
        m_earlyWake = std::make_unique<EarlyWake>(GatewayStore(m_run.locations(), m_run.status().record.tool),
                                                  m_gateway);
        connect(m_earlyWake.get(), &EarlyWake::wasNeedless, this, [this] {
            if (m_relay->idleTime().count() > 0)
                stopUpstream(events::Sleep::Why::Idle);
        });
    }
    if (m_upstream.isRunning())
        attach();
    else
        configure();
    // A change that was made before this run could be found has not been announced to it.
    QTimer::singleShot(0, this, &ServerRun::reload);
}

void ServerRun::attach()
{
    configure();
    m_relay->attach();
    watchIdleness();
}

void ServerRun::wake()
{
    if (m_supervisor.state() != Supervisor::State::Serving || m_upstream.isRunning() || !m_isWanted
        || !m_gateway.projects().letsToolStart())
        return;
    m_isWanted = false;
    if (const Result<> started = m_upstream.start(); started)
        attach();
    else
        m_supervisor.abort(started.error());
}

bool ServerRun::configure()
{
    m_gateway.setTerms(m_upstream.callTerms());
    const QByteArray configuration = m_upstream.configuration();
    if (std::exchange(m_configuration, configuration) == configuration)
        return false;
    m_gateway.session().setConfiguration(configuration);
    return true;
}

void ServerRun::reload()
{
    m_gateway.reload();
    watchIdleness();
    if (const Result<> reloaded = m_upstream.reload(); !reloaded)
        m_supervisor.abort(reloaded.error());
    if (!configure() || !m_relay->isAttached())
        return;
    if (m_upstream.hasTooMuchAccess())
        stopUpstream(events::Sleep::Why::Change);
    else if (!m_isFinishing)
        afterCallsInFlight([this] { stopUpstream(events::Sleep::Why::Change); });
}

void ServerRun::afterCallsInFlight(const std::function<void()> &then)
{
    m_flightCheck.disconnect();
    if (!m_relay->hasWorkInFlight()) {
        m_flightCheck.stop();
        then();
        return;
    }
    m_gateway.holdCalls();
    connect(&m_flightCheck, &QTimer::timeout, this, [this, then] {
        if (!m_relay->hasWorkInFlight())
            afterCallsInFlight(then);
    });
    m_flightCheck.start(std::chrono::milliseconds(20));
}

void ServerRun::watchIdleness()
{
    constexpr qint64 longestInterval = 1000;
    const qint64 idleMillis = m_gateway.definitions().settings().idleMillis;
    if (m_mode == StartMode::OnDemand && idleMillis > 0 && m_relay->isAttached())
        m_idleCheck.start(std::chrono::milliseconds(std::min(idleMillis, longestInterval)));
    else
        m_idleCheck.stop();
}

void ServerRun::stopUpstream(events::Sleep::Why why)
{
    if (!m_relay->isAttached() || m_supervisor.state() != Supervisor::State::Serving)
        return;
    m_isWanted = why == events::Sleep::Why::Change;
    m_idleCheck.stop();
    if (!m_isFinishing)
        m_flightCheck.stop();
    m_relay->detach(m_isWanted);
    m_supervisor.retire(why);
}

} // namespace glovebox
