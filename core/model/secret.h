#pragma once

#include "base/error.h"
#include "base/json_fwd.h"
#include "base/literals.h"
#include "model/binding.h"

#include <optional>

namespace glovebox {

/// Where a secret value is kept, and where it may go. This much is no secret.
struct Secret {
    enum class Place : std::uint8_t { Keychain, File };

    Place place = Place::File;
    QString id;
    Binding binding; ///< As it is stored. Tool::bindingOf() fills in its placeholders.

    /// Unless the value could be ordinary text. For a value that was kept without this, a run fills it in.
    std::optional<bool> isMasked;

    /// Where it is kept, and what that does and does not protect it from.
    [[nodiscard]] QString describePlace() const;

    /// Empty unless it is known not to be masked.
    [[nodiscard]] QString warningAboutMasking() const;

    bool operator==(const Secret &other) const
    {
        return place == other.place && id == other.id && binding == other.binding;
    }
};

/// Stands for one of a tool's secrets in a client's entry. In an argument, `run` puts the secret in its
/// place. No client takes it for one of its own variables.
inline QString secretMarker(const QString &key)
{
    return u"@secret:"_s + key + u'@';
}

void to_json(Json &json, const Secret &secret);
void from_json(const Json &json, Secret &secret);

} // namespace glovebox
