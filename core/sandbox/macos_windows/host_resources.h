#pragma once

#include "base/claimed_folder.h"
#include "network/loopback_proxy.h"
#include "plan/in_place.h"
#include "sandbox/sandbox.h"

namespace glovebox {

/// What a sandbox without namespaces has on the host for as long as it lasts: its generated files, its
/// temporary folder and its proxy.
class HostResources {
public:
    static Result<HostResources> prepare(const Locations &locations, const LaunchPlan &moved,
                                         const LaunchContext &context);

    /// Its loopbackPorts end with the proxy's.
    [[nodiscard]] const LaunchPlan &plan() const { return m_plan; }
    [[nodiscard]] const QString &folder() const { return m_folder.path(); }
    LoopbackProxy *proxy() { return m_proxy ? &*m_proxy : nullptr; }

    /// Adds the temporary folder to what `meter` reads.
    [[nodiscard]] TreeMeter withTemporaryFiles(TreeMeter meter) const;
    /// Says what the plan asks for in vain.
    void addWarningsTo(Report &report) const;

private:
    explicit HostResources(ClaimedFolder folder)
        : m_folder(std::move(folder))
    {
    }
    [[nodiscard]] InPlacePlan::Folders folders() const;

    ClaimedFolder m_folder;
    LaunchPlan m_plan;
    std::optional<LoopbackProxy> m_proxy;
};

/// No tool listens here, so each DialIn gets the answer that says so.
void declineDialIn(Sandbox &sandbox);

} // namespace glovebox
