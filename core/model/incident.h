#pragma once

#include "base/json_fwd.h"

#include <array>

namespace glovebox {

enum class IncidentRule : std::uint8_t { UnusualUse, Refusals, Credentials, Planting, StandIn, User };
enum class Response : std::uint8_t { Off, Alert, Quarantine };

constexpr std::array<std::string_view, 3> responseIds{"off", "alert", "quarantine"};

QString idOf(IncidentRule rule);
QString idOf(Response response);

/// Something that a tool did and its user should look at.
struct Incident {
    QString time;
    QString run; ///< Empty if no run raised it.
    IncidentRule rule = IncidentRule::User;
    Response response = Response::Alert;
    QString text;

    [[nodiscard]] bool quarantines() const { return response == Response::Quarantine; }
    bool operator==(const Incident &) const = default;
};

void to_json(Json &json, IncidentRule rule);
void from_json(const Json &json, IncidentRule &rule);
void to_json(Json &json, Response response);
void from_json(const Json &json, Response &response);
void to_json(Json &json, const Incident &incident);
void from_json(const Json &json, Incident &incident);

} // namespace glovebox
