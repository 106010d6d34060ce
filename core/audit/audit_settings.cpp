#include "audit/audit_settings.h"

#include "base/stored.h"

namespace glovebox {

GLOVEBOX_JSON_FIELDS(AuditSettings, keepMillis, keepBytes, changesMillis, changesBytes, forward, argumentsOf,
                     key, responses)

namespace {

constexpr int auditSettingsFormat = 1;

QString auditSettingsFile(const Locations &locations)
{
    return locations.state + u"/audit.json"_s;
}

} // namespace

Result<AuditSettings> AuditSettings::load(const Locations &locations)
{
    return readStoredOrDefault<AuditSettings>(auditSettingsFile(locations), auditSettingsFormat);
}

Result<> AuditSettings::reset(const Locations &locations)
{
    return AuditSettings{.keepMillis = 0, .keepBytes = 0}.save(locations);
}

Result<> AuditSettings::save(const Locations &locations) const
{
    return writeStored(auditSettingsFile(locations), auditSettingsFormat, *this);
}

Response AuditSettings::responseTo(IncidentRule rule) const
{
    return responses.value(idOf(rule), Response::Alert);
}

} // namespace glovebox
