#pragma once

#include "base/error.h"
#include "base/locations.h"

namespace glovebox {

/// Which of Glovebox's containers may reach loopback, and so the broker. Each is listed by its name.
struct Exemptions {
    QStringList open;
    QStringList missing;  ///< They have hosts, and are not open.
    QStringList needless; ///< They are open, and have no hosts.

    static Result<Exemptions> survey(const Locations &locations);
    /// Blocks while Windows asks for an administrator.
    static Result<> change(const Locations &locations, const QStringList &containers, bool opens);
};

} // namespace glovebox
