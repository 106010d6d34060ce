#include "store/trash.h"

#include "audit/elapsed_time.h"
#include "base/files.h"
#include "base/json.h"
#include "base/later_format.h"
#include "base/paths.h"
#include "protocol/json_fields.h"

#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>

namespace glovebox {

GLOVEBOX_JSON_FIELDS(TrashItem, removedAt, ageMillis, agedAt, wasDisabled)

namespace {

constexpr int trashFormat = 1;

QString noteOf(const Locations &ofItem)
{
    return ofItem.shelf + u"/item.json"_s;
}

QString onlyFolderIn(const QString &folder)
{
    return QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0);
}

} // namespace

QList<TrashItem> TrashItem::all(const Locations &locations)
{
    QList<TrashItem> items;
    for (const QFileInfo &folder : QDir(locations.trash()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        Locations within = locations;
        within.shelf = folder.filePath();
        // One whose note is lost begins its time again.
        TrashItem item = fromJson<TrashItem>(readStored(noteOf(within), trashFormat).value_or(Json()))
                             .value_or(TrashItem{.removedAt = folder.lastModified().toMSecsSinceEpoch()});
        item.locations = within;
        item.name = onlyFolderIn(within.tools());
        if (item.name.isEmpty())
            item.name = onlyFolderIn(within.homes());
        if (!item.name.isEmpty())
            items.append(item);
    }
    std::ranges::sort(items, std::greater(), &TrashItem::removedAt);
    return items;
}

Result<TrashItem> TrashItem::find(const Locations &locations, const QString &nameOrId)
{
    for (const TrashItem &item : all(locations)) {
        if (item.name == nameOrId || item.id() == nameOrId) {
            TRY(refuseLaterFile(noteOf(item.locations), trashFormat));
            return item;
        }
    }
    return fail(ErrorCode::NotFound, Tr::tr("The trash has nothing called “%1”.").arg(nameOrId),
                Tr::tr("“glovebox trash” lists what it has."));
}

Result<TrashItem> TrashItem::create(const Locations &locations, const QString &name, bool wasDisabled)
{
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    TrashItem item{
        .locations = locations, .name = name, .removedAt = now, .agedAt = now, .wasDisabled = wasDisabled};
    item.locations.shelf =
        locations.trash() + u"/%1"_s.arg(QRandomGenerator::system()->generate(), 8, 16, QChar(u'0'));
    TRY(makePrivateFolder(item.locations.tools()));
    TRY(makePrivateFolder(item.locations.homes()));
    TRY(item.age());
    return item;
}

QString TrashItem::id() const
{
    return nameOf(locations.shelf);
}

bool TrashItem::hasTool() const
{
    return QFileInfo::exists(locations.tool(name));
}

bool TrashItem::hasData() const
{
    return QFileInfo::exists(home());
}

qint64 TrashItem::daysLeft() const
{
    constexpr qint64 dayMillis = 86'400'000;
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    const qint64 days = std::min(ageMillis + timeBetween(agedAt, now), now - removedAt) / dayMillis;
    return std::clamp<qint64>(daysKept - days, 0, daysKept);
}

Result<> TrashItem::age()
{
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    ageMillis += timeBetween(std::exchange(agedAt, now), now);
    return writeStored(noteOf(locations), trashFormat, *this, Durability::Lasting);
}

} // namespace glovebox
