#include "doctor/launch_facts.h"

#include "sandbox/launch_settings.h"
#include "sandbox/linux/privileged_helper.h"
#include "sandbox/obstacles.h"

namespace glovebox {
namespace {

QString stateOfHelper()
{
    using Permission = PrivilegedHelper::Permission;
    const Result<PrivilegedHelper> helper = PrivilegedHelper::find();
    if (!helper)
        return Tr::tr("not installed");
    const Result<Permission> permission = helper->permissionToLaunch();
    if (!permission)
        return messageOf(permission.error());
    if (permission == Permission::Denied)
        return Tr::tr("installed; polkit denies launches");
    return permission == Permission::Granted ? Tr::tr("installed; polkit allows launches")
                                             : Tr::tr("installed; a launch needs a password");
}

QString nameOfSource(const std::string &source)
{
    if (source == "user-scope")
        return Tr::tr("v2, in a scope of the user's systemd");
    if (source == "delegated")
        return Tr::tr("v2, in a delegated subtree");
    return source == "helper" ? Tr::tr("v2, in a scope from the privileged helper") : Tr::tr("none");
}

} // namespace

QList<Fact> factsBeforeLaunch(const Locations &locations)
{
    QString value = stateOfHelper();
    const LaunchSettings settings = LaunchSettings::load(locations).value_or(LaunchSettings());
    if (settings.helper == LaunchSettings::Helper::Always)
        value = Tr::tr("%1 (always used, says %2)").arg(value, settings.helperSetIn);
    else if (settings.helper == LaunchSettings::Helper::Never)
        value = Tr::tr("%1 (never used, says %2)").arg(value, settings.helperSetIn);
    return {{u"helper"_s, Tr::tr("Helper"), value}};
}

QList<Fact> factsOfLaunch(const Report &report)
{
    const CgroupState &cgroup = report.cgroup;
    const int abi = report.landlockAbi;
    const QString problem = cgroup.problem.empty() ? QString() : u". "_s + toQString(cgroup.problem);
    return {
        {u"cgroup"_s, u"cgroup"_s, nameOfSource(cgroup.source) + problem},
        {u"landlock"_s, u"Landlock"_s, abi > 0 ? Tr::tr("ABI %1").arg(abi) : Tr::tr("not in this kernel")}};
}

bool preparationWouldHelp(const Report &report)
{
    const bool launchedAlone = report.setUpBy == "launcher";
    return (report.cgroup.source == "user-scope" && !report.cgroup.undelegated.empty())
           || (!launchedAlone && Obstacles::detect().appArmorRestricts);
}

} // namespace glovebox
