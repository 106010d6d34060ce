#pragma once

#include "base/locations.h"
#include "model/secret.h"

#include <chrono>

namespace glovebox {

/// The keychain may be asking for its password, so the functions below block for up to this long.
constexpr std::chrono::seconds keychainTimeout{20};

/// In the system's keychain or, if none takes it, in an encrypted file. `label` begins the id, and so is what
/// a keychain's own window shows.
Result<Secret> keepSecret(const Locations &locations, const QString &label, const QString &value);
/// Never empty.
Result<QString> revealSecret(const Locations &locations, const Secret &secret);
Result<> forgetSecret(const Locations &locations, const Secret &secret);

} // namespace glovebox
