#pragma once

#include "audit/chain.h"
#include "audit/incident_rules.h"

#include <QFile>

namespace glovebox {

/// Writes one run's chain of events, and seals it in the ledger when it is destroyed.
class Recorder {
public:
    static constexpr int format = 2;

    explicit Recorder(Locations locations)
        : m_locations(std::move(locations))
    {
    }
    ~Recorder();
    Q_DISABLE_COPY_MOVE(Recorder)

    Result<> open(const RunLog &log, const AuditSettings &settings);
    /// After one failure every later event fails too, so the log has no gap that it does not show.
    Result<> append(const RunEvent &event, qint64 time);
    /// What the events have raised since this was last asked.
    QList<Incident> takeIncidents() { return std::exchange(m_incidents, {}); }

private:
    Locations m_locations;
    RunLog m_log;
    QFile m_file;
    ChainTip m_tip;
    qint64 m_maxBytes = 0;
    Result<> m_state;

    std::optional<IncidentRules> m_rules; ///< Only for an installed tool.
    QList<Incident> m_incidents;
};

/// Fails if a later version of Glovebox wrote it.
Result<> refuseLaterLog(const RunLog &log);

} // namespace glovebox
