#pragma once

#include "protocol/error.h"
#include "protocol/plan.h"

#include <functional>

namespace glovebox {

/// Shows before each launch what a sandbox holds, on the systems where reading a setting back proves too
/// little.
class Proof {
public:
    using Trials = std::vector<std::string>;
    /// Runs glovebox-probe, within the sandbox of `plan` or, if that is null, outside any, and returns what
    /// it printed.
    using Prober = std::function<Result<std::string>(const LaunchPlan *plan, const Trials &trials)>;

    /// What the launcher has made for the trials.
    struct Targets {
        std::string file; ///< That no plan shows.
        int port = 0;     ///< On loopback, where it listens.
        std::int64_t process = 0;
    };

    Proof(const LaunchPlan &plan, Targets targets, Prober prober);

    /// `trials` must all work outside, and all be refused under `plan` by a probe that did start.
    [[nodiscard]] Finding show(Control control, const std::string &mechanism, const LaunchPlan &plan,
                               const Trials &trials) const;

    /// Beside the file that no plan shows, it tries each place that the plan hides, or keeps read-only within
    /// a writable one.
    [[nodiscard]] Finding files(const std::string &mechanism) const;
    /// `folder` is the launcher's own, and holds one of each of these names. No entry of a view covers them.
    [[nodiscard]] Finding names(const std::string &mechanism, const std::string &folder) const;
    static constexpr const char *trialKey = ".Env.local";
    static constexpr const char *trialHooks = ".husky";
    [[nodiscard]] Finding network(const std::string &mechanism, const LaunchPlan &plan) const;
    [[nodiscard]] Finding subprocess(const std::string &mechanism) const;
    [[nodiscard]] Finding otherProcesses(const std::string &mechanism) const;
    /// Whether the plan's sandbox lets a connection to the launcher's port through.
    [[nodiscard]] bool reachesLoopback() const;

private:
    [[nodiscard]] Trials dialling() const { return {"dial", std::to_string(m_targets.port)}; }

    const LaunchPlan &m_plan;
    Targets m_targets;
    Prober m_prober;
};

/// Rules for hosts hold as far as the broker's proxy is the only way out.
Finding hostFilterBehind(Finding network);

/// Refuses a run whose files or network were not shown to be isolated, unless the user accepted that, or that
/// lacks a control which the plan requires.
Result<> checkShown(const LaunchPlan &plan, const Report &report);

} // namespace glovebox
