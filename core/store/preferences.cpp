#include "store/preferences.h"

#include "base/folder_lock.h"
#include "base/stored.h"
#include "model/admin_policy.h"

#include "runs/runs.h"
#include "store/store.h"
#include <QFileInfo>

namespace glovebox {

GLOVEBOX_JSON_ENUM(Theme, themeIds)
GLOVEBOX_JSON_FIELDS(Preferences, notifications, limits, language, prompts, theme, asksAtFlows,
                     releaseAgeMillis, gaps)

namespace {

constexpr int preferencesFormat = 1;

QString preferencesFile(const Locations &locations)
{
    return locations.state + u"/preferences.json"_s;
}

} // namespace

Result<Preferences> Preferences::load(const Locations &locations)
{
    return readStoredOrDefault<Preferences>(preferencesFile(locations), preferencesFormat);
}

Result<Preferences> Preferences::modify(const Locations &locations,
                                        const std::function<Result<>(Preferences &)> &change)
{
    TRY(makePrivateFolder(locations.state));
    TRY_ASSIGN(std::optional<FolderLock> held, FolderLock::acquire(locations.state));
    TRY_ASSIGN(Preferences preferences, load(locations));
    const bool askedAtFlows = preferences.asksAtFlows;
    TRY(change(preferences));
    TRY(writeStored(preferencesFile(locations), preferencesFormat, preferences));
    held.reset();
    for (const QString &tool :
         askedAtFlows == preferences.asksAtFlows ? QStringList() : Store(locations).names())
        Runs(locations).announceChange(tool);
    return preferences;
}

Result<Limits> limitsFor(const Locations &locations, const Policy &policy)
{
    TRY_ASSIGN(const Preferences preferences, Preferences::load(locations));
    TRY_ASSIGN(const AdminPolicy rules, AdminPolicy::load(locations.home));
    return rules.capped(applied(preferences.defaultLimits(), policy.limits));
}

} // namespace glovebox
