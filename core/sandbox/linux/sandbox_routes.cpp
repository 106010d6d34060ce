// Which launcher a Sandbox uses, and where its cgroup comes from.

#include "sandbox/launch_settings.h"
#include "sandbox/linux/cgroups.h"
#include "sandbox/linux/privileged_helper.h"
#include "sandbox/linux/proc_meter.h"

namespace glovebox {
namespace {

/// Where the launcher falls short, one from the privileged helper takes its place.
class LinuxSandbox final : public PosixSandbox {
public:
    using PosixSandbox::PosixSandbox;
    ~LinuxSandbox() override;
    Q_DISABLE_COPY_MOVE(LinuxSandbox)

    Result<Launched> launch(const LaunchPlan &plan, const LaunchContext &context) override;

private:
    Result<> switchToHelper(const LaunchPlan &plan, const LaunchContext &context, Asking asking);
    Result<Launched> handOverToHelper(const LaunchPlan &plan, const LaunchContext &context);
    Result<Launched> handOverIn(LaunchPlan plan, const Result<CgroupPlace> &place,
                                const LaunchContext &context);

    QString m_subtree; ///< The delegated cgroup, if one is used.
};

LinuxSandbox::~LinuxSandbox()
{
    dismissLauncher();
    if (!m_subtree.isEmpty())
        sweepCgroups(m_subtree);
}

Result<Sandbox::Launched> LinuxSandbox::launch(const LaunchPlan &plan, const LaunchContext &context)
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

    Result<Launched> launched = handOverIn(plan, place, context);
    // A launcher gives this code only in steps that come before the tool's process exists.
    if (!launched && launched.error().code == ErrorCode::Unsupported && use == Use::WhereNeeded)
        return throughHelper(launched.error().message);
    return launched;
}

Result<> LinuxSandbox::switchToHelper(const LaunchPlan &plan, const LaunchContext &context, Asking asking)
{
    TRY_ASSIGN(const PrivilegedHelper helper, PrivilegedHelper::find());
    TRY_ASSIGN(PrivilegedHelper::Launcher started,
               helper.startLauncher(context, plan.limits.cpuWeight, asking));
    replaceLauncher(std::move(started));
    return {};
}

Result<Sandbox::Launched> LinuxSandbox::handOverToHelper(const LaunchPlan &plan, const LaunchContext &context)
{
    TRY_ASSIGN(Launched launched, handOverIn(plan, scopeOf(m_launcher, "helper"), context));
    launched.report.warnings.push_back(
        Tr::tr(
            "This run's user namespace is not yours, so Glovebox cannot see the tool's open files. They are "
            "not counted, deleted ones escape the watched limits, and a write budget is not applied.")
            .toStdString());
    return launched;
}

Result<Sandbox::Launched> LinuxSandbox::handOverIn(LaunchPlan plan, const Result<CgroupPlace> &place,
                                                   const LaunchContext &context)
{
    plan.cgroup = place ? place->folder.toStdString() : std::string();
    const MeterMaker meterOf =
        std::bind_front(meterOfFolders, m_launcher, plan.subprocess || !plan.gvisor.empty());
    TRY_ASSIGN(Launched launched, handOver(std::move(plan), context, meterOf));
    if (CgroupState &cgroup = launched.report.cgroup; !place)
        cgroup.problem = place.error().message;
    else if (!cgroup.folder.empty())
        cgroup.source = place->source;
    return launched;
}

} // namespace

Result<std::unique_ptr<Sandbox>> Sandbox::create(const Locations &locations)
{
    TRY_ASSIGN(PosixSandbox::Launcher launcher, PosixSandbox::startLauncher(locations));
    return std::make_unique<LinuxSandbox>(locations, std::move(launcher));
}

} // namespace glovebox
