#pragma once

#include "base/json_fwd.h"
#include "base/locations.h"
#include "model/run_event.h"
#include "protocol/limits.h"

#include <QSet>

namespace glovebox {

/// Tells the user of a run's refusals and limit hits, whether or not the window is open.
class Announcer {
public:
    explicit Announcer(Locations locations)
        : m_locations(std::move(locations))
    {
    }

    /// Takes each of the run's events.
    void consider(const QString &tool, const RunEvent &event);

private:
    Locations m_locations;
    QSet<QString> m_announced;
};

} // namespace glovebox
