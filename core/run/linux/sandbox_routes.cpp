// Which launcher a Sandbox uses, and where its cgroup comes from.

#include "run/launch_settings.h"
#include "run/sandbox.h"

namespace glovebox {

Result<Sandbox::Launched> Sandbox::launch(const LaunchPlan &plan, const LaunchContext &context)
{
    using Use = LaunchSettings::Helper;
    TRY_ASSIGN(const LaunchSettings settings, LaunchSettings::load(m_locations));
    // The helper has nothing that root lacks.
    const Use use = ::geteuid() == 0 ? Use::Never : settings.helper;
    const auto throughHelper = [&](const std::string &why) {
        return switchToHelper(plan, context, settings.mayPrompt ? Asking::ForPassword : Asking::Never)
            .map_error([&](const Error &error) {
                return Error{error.code, why + ' ' + error.message, error.remedy};
            })
            .and_then([&] { return handOverToHelper(plan, context); });
    };
    if (use == Use::Always)
        return throughHelper(
            Tr::tr("%1 sends every launch through the helper.").arg(settings.helperSetIn).toStdString());

    m_subtree = settings.cgroup;
    const Result<CgroupPlace> place = m_subtree.isEmpty()
                                          ? enterUserScope(m_locations, m_launcher, plan.limits.cpuWeight)
                                          : CgroupPlace{m_subtree, "delegated"};
    // Watched limits hold too, so a cgroup is not worth a password at every start of every tool.
    if (!place && use == Use::WhereNeeded && systemdManagesCgroups()
        && switchToHelper(plan, context, Asking::Never))
        return handOverToHelper(plan, context);

    Result<Launched> launched = handOver(plan, place, context);
    // A launcher gives this code only in steps that come before the tool's process exists.
    if (!launched && launched.error().code == ErrorCode::Unsupported && use == Use::WhereNeeded)
        return throughHelper(launched.error().message);
    return launched;
}

Result<> Sandbox::switchToHelper(const LaunchPlan &plan, const LaunchContext &context, Asking asking)
{
    TRY_ASSIGN(const PrivilegedHelper helper, PrivilegedHelper::find());
    TRY_ASSIGN(PrivilegedHelper::Launcher started,
               helper.startLauncher(context, plan.limits.cpuWeight, asking));
    dismissLauncher();
    m_channel = std::move(started.channel);
    m_launcher = started.process;
    return {};
}

Result<Sandbox::Launched> Sandbox::handOverToHelper(const LaunchPlan &plan, const LaunchContext &context)
{
    TRY_ASSIGN(Launched launched, handOver(plan, scopeOf(m_launcher, "helper"), context));
    launched.report.warnings.push_back(
        Tr::tr("Root owns this run's user namespace, so Glovebox cannot see the tool's open files. They are "
               "not counted, deleted ones escape the watched limits, and a write budget is not applied.")
            .toStdString());
    return launched;
}

} // namespace glovebox
