#pragma once

#include "base/error.h"
#include "base/locations.h"

namespace glovebox {

/// While it is thrown, no run starts. People throw and release it through store/lifecycle.h, which records
/// that.
class KillSwitch {
public:
    explicit KillSwitch(const Locations &locations)
        : m_file(locations.state + u"/kill-switch"_s)
    {
    }

    [[nodiscard]] bool isThrown() const;
    /// Fails while it is thrown.
    [[nodiscard]] Result<> check() const;
    [[nodiscard]] Result<> latch() const;
    [[nodiscard]] Result<> unlatch() const;

private:
    QString m_file;
};

} // namespace glovebox
