#pragma once

#include "gateway/relay.h"
#include "supervisor/early_wake.h"
#include "supervisor/supervisor.h"

namespace glovebox {

/// A run that serves MCP. It decides when the upstream runs: from the start or from the first real request,
/// afresh after a change, and not while it is idle. Its client sees one session throughout.
class ServerRun : public QObject {
    Q_OBJECT

public:
    /// Before the run is opened. All three must outlive it.
    ServerRun(Run &run, Upstream &upstream, Gateway &gateway);

    /// Once the run is open, whether or not the upstream has started. `client` is not touched before this.
    void serve(StartMode mode, const ClientStreams &client);
    Supervisor &supervisor() { return m_supervisor; }

private:
    void attach();
    void wake();
    /// Returns whether a start would differ from the last.
    bool configure();
    void reload();
    void watchIdleness();
    void stopUpstream(events::Sleep::Why why);
    /// Does `then` as soon as that cuts no call short.
    void afterCallsInFlight(const std::function<void()> &then);

    Run &m_run;
    Upstream &m_upstream;
    Gateway &m_gateway;
    Supervisor m_supervisor;
    std::unique_ptr<Relay> m_relay;
    std::unique_ptr<EarlyWake> m_earlyWake;
    StartMode m_mode = StartMode::Eager;
    QByteArray m_configuration;
    bool m_isWanted = false;    ///< The upstream is to start as soon as it can.
    bool m_isFinishing = false; ///< The run is to stop once its calls are answered.
    QTimer m_idleCheck;
    QTimer m_flightCheck;
    QTimer m_rulesCheck;
};

} // namespace glovebox
