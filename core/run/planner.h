#pragma once

#include "policy/protected_paths.h"
#include "protocol/plan.h"
#include "store/tool.h"

#include <QProcessEnvironment>

namespace glovebox {

/// What the process that asks for a run passes on to it.
struct Caller {
    QStringList arguments;
    QProcessEnvironment environment; ///< Only the granted variables are taken from it.
    QString workingFolder;           ///< Without links.

    static Caller current(const QStringList &arguments);
};

/// A launch plan, and what the supervisor needs to know beside it.
struct PlannedRun {
    LaunchPlan plan;
    Policy policy; ///< What the plan was made from.
    QStringList warnings;
    QString privateFolder; ///< On the host: the private home or the workspace.
};

/// Turns policies into launch plans.
class Planner {
public:
    Planner(Locations locations, ProtectedPaths protectedPaths);

    [[nodiscard]] Result<PlannedRun> planTool(const Tool &tool, const Caller &caller) const;
    /// For `exec`. The policy's limits apply on top of `limits`.
    [[nodiscard]] Result<PlannedRun> planCommand(const Runtime &runtime, const Policy &policy,
                                                 const Limits &limits, const QString &workspace,
                                                 const Caller &caller) const;

private:
    struct Draft;
    [[nodiscard]] Result<Draft> draft(const Runtime &runtime, const Policy &policy,
                                      const QString &privateFolder, const QString &home) const;

    Locations m_locations;
    ProtectedPaths m_protectedPaths;
};

} // namespace glovebox
