#pragma once

#include "base/error.h"
#include "base/json_fwd.h"
#include "base/locations.h"
#include "secrets/binding.h"

#include <chrono>
#include <optional>

namespace glovebox {

/// Where a secret value is kept, and where it may go. This much is no secret.
struct Secret {
    enum class Place : std::uint8_t { Keychain, File };

    /// For the keychain, which may be asking for its password. The functions below block for up to this long.
    static constexpr std::chrono::seconds patience{20};

    Place place = Place::File;
    QString id;
    Binding binding; ///< As it is stored. Tool::bindingOf() fills in its placeholders.

    /// Unless the value could be ordinary text. For a value that was kept without this, a run fills it in.
    std::optional<bool> isMasked;

    /// In the system's keychain or, if none takes it, in an encrypted file. `label` begins the id, and so is
    /// what a keychain's own window shows.
    static Result<Secret> keep(const Locations &locations, const QString &label, const QString &value);
    /// Never empty.
    [[nodiscard]] Result<QString> reveal(const Locations &locations) const;
    [[nodiscard]] Result<> forget(const Locations &locations) const;

    /// Where it is kept, and what that does and does not protect it from.
    [[nodiscard]] QString describePlace() const;

    /// Empty unless it is known not to be masked.
    [[nodiscard]] QString warningAboutMasking() const;

    bool operator==(const Secret &other) const
    {
        return place == other.place && id == other.id && binding == other.binding;
    }
};

void to_json(Json &json, const Secret &secret);
void from_json(const Json &json, Secret &secret);

} // namespace glovebox
