#include "plan/trial_view.h"

#include "base/paths.h"

namespace glovebox {

QString copyForTrial(const Locations &locations, const QString &trial, const QString &path)
{
    return locations.tool(trial) + u"/grants"_s + path;
}

void keepTrialOffGrants(PlannedRun &run, const Locations &locations, const QString &trial)
{
    for (ViewEntry &entry : run.plan.view) {
        const QString source = toQString(entry.source);
        if (entry.kind != ViewEntry::Kind::Host || entry.access != ViewEntry::Access::Write
            || source == run.privateFolder)
            continue;
        if (const QString copy = copyForTrial(locations, trial, source); presenceOf(copy) != Presence::Absent)
            entry.source = copy.toStdString();
        else
            entry.access = ViewEntry::Access::Read;
    }
    if (!run.plan.files)
        return;
    for (FileGrant &grant : run.plan.files->rules.grants) {
        const QString copy = copyForTrial(locations, trial, toQString(grant.source));
        if (grant.writable && presenceOf(copy) != Presence::Absent)
            grant.source = copy.toStdString();
        else
            grant.writable = false;
    }
}

} // namespace glovebox
