#pragma once

#include "gateway/gateway_store.h"
#include "run/supervisor.h"

namespace glovebox {

class Gateway;
class Relay;

/// Decides when the tool of one run has a sandbox: from the start or from the first real request, afresh
/// after a change, and not while it is idle. Its client sees one conversation throughout.
class ToolRun : public QObject {
    Q_OBJECT

public:
    /// `supervisor` must outlive it.
    ToolRun(Supervisor &supervisor, const Store &store, const QString &tool, Caller caller);

    /// If it fails, the tool never started, and `client` was not touched.
    Result<> start(const Tool &tool, const GatewaySettings &settings, StartMode mode,
                   const ClientStreams &client);

signals:
    void warned(const QString &warning);

private:
    /// With what the user allowed for this run.
    [[nodiscard]] Result<Tool> load() const;
    [[nodiscard]] Result<PlannedRun> plan(const Tool &tool) const;
    void createRelay(const GatewaySettings &settings, const ClientStreams &client);
    void attach(const Tool &tool, const PlannedRun &run, ToolStreams streams);
    Result<> wake();
    /// Returns whether a launch would differ from the last.
    bool configure(const Tool &tool);
    void reload();
    void watchIdleness();
    void stopTool(bool willRestart);
    /// Does `then` as soon as that cuts no call short.
    void afterCallsInFlight(std::function<void()> then);

    Supervisor &m_supervisor;
    Store m_store;
    GatewayStore m_gatewayStore;
    Caller m_caller;
    StartMode m_mode = StartMode::Eager;
    Relay *m_relay = nullptr; ///< The supervisor's.
    QByteArray m_configuration;
    bool m_isWanted = false; ///< The tool is to start as soon as the last sandbox is gone.
    Tool m_launched;         ///< As it was when its sandbox was built.
    QTimer m_idleCheck;
    QTimer m_flightCheck;
    bool m_isFinishing = false;
};

/// Those that a launch would have, for a run that begins without one.
Result<Limits> limitsFor(const Locations &locations, const Policy &policy);

/// Carries the gateway's questions to the user and the answers back, and ends the run if the gateway fails.
void connectGateway(Gateway &gateway, Supervisor &supervisor);

/// Stands for one of a tool's secrets in a client's entry. In an argument, `run` puts the secret in its
/// place.
QString secretMarker(const QString &key);

} // namespace glovebox
