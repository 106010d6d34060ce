#include "upkeep/prune.h"

#include "base/folder_lock.h"
#include "clients/backups.h"
#include "clients/entry_record.h"
#include "clients/removal.h"
#include "files/journal.h"
#include "upkeep/repair.h"

#include "clients/entry_watch.h"
#include "install/node_compiler.h"
#include <QFileInfo>

namespace glovebox {
namespace {

Result<> encryptWhatIsInClear(const Store &store)
{
    const Locations &locations = store.locations();
    if (!QFileInfo::exists(Backups::parentFolder(locations)))
        return {};
    TRY_ASSIGN(const FolderLock noEdit, FolderLock::acquire(Backups::parentFolder(locations)));
    for (const Backups &backups : Backups::all(locations))
        TRY(backups.encryptCopies());
    for (const QString &name : store.names()) {
        for (EntryRecord &record : EntryRecord::allOf(locations, name))
            TRY(record.encrypt(locations));
    }
    for (const TrashItem &item : TrashItem::all(locations)) {
        for (EntryRecord &record : EntryRecord::allOf(item.locations, item.name))
            TRY(record.encrypt(item.locations));
    }
    return {};
}

} // namespace

Result<Erased> prune(const Store &store)
{
    watchEntries(store.locations(), Exposure::of(store));
    renewCompileCaches(store);
    const Result<Erased> erased = applyRetention(store.locations());
    for (const Result<> &step : {expireTrash(store), Journal::prune(store.locations()),
                                 encryptWhatIsInClear(store), keepSpares(store)}) {
        if (!step)
            return fail(step.error());
    }
    return erased;
}

} // namespace glovebox
