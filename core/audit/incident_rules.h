#pragma once

#include "audit/audit_settings.h"
#include "audit/habit.h"
#include "model/protected_paths.h"
#include "model/run_event.h"
#include "runs/run_log.h"

#include <deque>

namespace glovebox {

/// Reads the events of one run of a tool as they happen. Each rule raises at most one incident an hour.
class IncidentRules {
public:
    IncidentRules(Locations locations, const RunLog &log, AuditSettings settings);
    ~IncidentRules();
    Q_DISABLE_COPY_MOVE(IncidentRules)

    QList<Incident> judge(const RunEvent &event, qint64 time);

private:
    // Each of these says what it has found, or nothing.
    QString findUnusualUse(const RunEvent &event, qint64 time);
    QString findBurst(const RunEvent &event, qint64 time);
    QString findReach(const RunEvent &event);

    Locations m_locations;
    QString m_run;
    AuditSettings m_settings;
    Habit m_habit;
    std::deque<qint64> m_refusalTimes;
    std::optional<ProtectedPaths> m_protectedPaths;
    QMap<IncidentRule, qint64> m_quietUntil;
};

} // namespace glovebox
