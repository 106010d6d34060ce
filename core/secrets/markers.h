#pragma once

#include "base/error.h"
#include "base/locations.h"

namespace glovebox {

/// What takes the place of a secret's value in a text.
inline constexpr const char *maskMarker = "[secret]";

/// Takes that place where the form matters: it has the value's length, and its prefix if that is a service's.
/// The same `name` gives the same stand-in.
QByteArray standInFor(const QString &name, const QByteArray &value);

/// The texts that Glovebox gives a client in the place of secrets and personal data. One that comes back in a
/// call, to whichever tool, could be saved over the value that it stands for.
class Markers {
public:
    explicit Markers(Locations locations)
        : m_locations(std::move(locations))
    {
    }

    /// A client is about to get maskMarker. Until one has, that text is somebody else's, as in
    /// "cache[secret]".
    [[nodiscard]] Result<> noteMasking() const;
    /// Fails if the arguments of this call, as `tool` would get them, hold a marker.
    [[nodiscard]] Result<> checkCall(const QByteArray &call, const QString &tool) const;

private:
    [[nodiscard]] QString maskingStamp() const { return m_locations.state + u"/last-masking"_s; }
    [[nodiscard]] bool hasMaskedLately() const;
    [[nodiscard]] QString tokenAmong(const QString &text) const;

    Locations m_locations;
};

} // namespace glovebox
