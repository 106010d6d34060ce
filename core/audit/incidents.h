#pragma once

#include "base/error.h"
#include "base/json_fwd.h"
#include "base/locations.h"
#include "model/incident.h"

#include <array>

namespace glovebox {

/// One tool's incidents that its user has not closed. While one of them quarantines it, it cannot start.
class Incidents {
public:
    Incidents(Locations locations, QString tool)
        : m_locations(std::move(locations))
        , m_tool(std::move(tool))
    {
    }

    /// The one that matters most comes last: a quarantine, or else the latest. A file that cannot be read
    /// counts as a quarantine.
    [[nodiscard]] QList<Incident> open() const;
    [[nodiscard]] bool isQuarantined() const;
    [[nodiscard]] Result<> checkNotQuarantined() const;
    /// In the place of a like one by the same rule. It does not stop the tool's runs.
    [[nodiscard]] Result<> add(const Incident &incident) const;
    /// Closes them all.
    [[nodiscard]] Result<> release() const;

private:
    [[nodiscard]] QString file() const { return m_locations.tool(m_tool) + u"/incidents.json"_s; }

    Locations m_locations;
    QString m_tool;
};

} // namespace glovebox
