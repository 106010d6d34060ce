#include "doctor/launch_facts.h"

#include "sandbox/windows/exemptions.h"

namespace glovebox {

QList<Fact> factsBeforeLaunch(const Locations &locations)
{
    const Result<Exemptions> exemptions = Exemptions::survey(locations);
    const QString open = !exemptions                  ? messageOf(exemptions.error())
                         : exemptions->open.isEmpty() ? Tr::tr("none")
                                                      : exemptions->open.join(u", ");
    return {{u"loopback"_s, Tr::tr("Loopback open to"), open}};
}

QList<Fact> factsOfLaunch(const Report & /*report*/)
{
    return {};
}

// The doctor's own run with hosts is refused without its exemption. A tool's is too, and names the same
// remedy.
bool preparationWouldHelp(const Report &report)
{
    return report.status(Control::Network) == ControlStatus::Enforced
           && report.status(Control::HostFilter) != ControlStatus::Enforced;
}

} // namespace glovebox
