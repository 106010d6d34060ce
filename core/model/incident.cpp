#include "model/incident.h"

#include "base/json.h"

namespace glovebox {

constexpr std::array<std::string_view, 6> incidentRuleIds{"unusual-use", "refusals", "credentials",
                                                          "planting",    "stand-in", "user"};

QString idOf(IncidentRule rule)
{
    return toQString(incidentRuleIds.at(static_cast<std::size_t>(rule)));
}

QString idOf(Response response)
{
    return toQString(responseIds.at(static_cast<std::size_t>(response)));
}

GLOVEBOX_JSON_ENUM(IncidentRule, incidentRuleIds)
GLOVEBOX_JSON_ENUM(Response, responseIds)
GLOVEBOX_JSON_FIELDS(Incident, time, run, rule, response, text)

} // namespace glovebox
