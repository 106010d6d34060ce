#include "clients/origin.h"

#include "base/stored.h"
#include "protocol/json_fields.h"

namespace glovebox {

GLOVEBOX_JSON_FIELDS(Origin, identity, givenBack)

namespace {

constexpr int originFormat = 1;

} // namespace

QString Origin::pathOf(const Locations &locations, const QString &tool)
{
    return locations.tool(tool) + u"/origin.json"_s;
}

Result<Origin> Origin::load(const Locations &locations, const QString &tool)
{
    return readStoredOrDefault<Origin>(pathOf(locations, tool), originFormat);
}

Result<> Origin::save(const Locations &locations, const QString &tool) const
{
    return writeStored(pathOf(locations, tool), originFormat, *this);
}

} // namespace glovebox
