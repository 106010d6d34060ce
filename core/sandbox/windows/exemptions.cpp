#include "sandbox/windows/exemptions.h"

#include "profiles/windows_command.h"
#include "protocol/windows/app_container.h"
#include "sandbox/windows/container.h"
#include "store/store.h"

namespace glovebox {
namespace {

QStringList containersWithHosts(const Locations &locations)
{
    // Installs and the doctor use this one.
    QStringList names{Container::nameOfLoan(locations, {}, true, 1)};
    const Store store(locations);
    for (const QString &name : store.names()) {
        const Tool tool = store.load(name).value_or(Tool());
        if (tool.isRemote())
            continue;
        if (tool.policy.hasHosts())
            names << Container::nameOfTool(locations, name);
        if (!tool.projects.isEmpty() && tool.wholePolicy().hasHosts())
            names << Container::nameOfLoan(locations, name, true, 1);
    }
    return names;
}

} // namespace

Result<Exemptions> Exemptions::survey(const Locations &locations)
{
    TRY_ASSIGN(const std::vector<SID_AND_ATTRIBUTES> exempt, loopbackExemptions());
    const QStringList wanted = containersWithHosts(locations);
    QStringList names = wanted + Container::known();
    names.removeDuplicates();

    Exemptions found;
    for (const QString &name : std::as_const(names)) {
        TRY_ASSIGN(const Sid sid, appContainerSid(appContainerName(name.toStdString())));
        const bool isOpen = std::ranges::any_of(
            exempt, [&](const SID_AND_ATTRIBUTES &each) { return ::EqualSid(each.Sid, sid.get()) != 0; });
        const bool needsIt = wanted.contains(name) || Container::isLoanWithHosts(name);
        // What another state folder's tool needs is not known here.
        const bool isOfThisState = name == Container::nameOfTool(locations, name.section(u'@', 0, 0));
        if (isOpen)
            found.open << name;
        if (needsIt && !isOpen)
            found.missing << name;
        if (isOpen && !needsIt && isOfThisState)
            found.needless << name;
    }
    return found;
}

Result<> Exemptions::change(const Locations &locations, const QStringList &containers, bool opens)
{
    if (containers.isEmpty())
        return {};
    return runHelper(locations, u"glovebox-loopback"_s,
                     QStringList{opens ? u"open"_s : u"close"_s} + containers);
}

} // namespace glovebox
