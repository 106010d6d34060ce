#pragma once

#include "base/error.h"
#include "model/secret.h"

#include <QUrl>

#include <optional>

namespace glovebox {

/// Which registry and which hub this user installs from.
struct SourceSettings {
    QString registry; ///< Empty for $GLOVEBOX_REGISTRY or else the official one; "none" for none.
    QString hub;      ///< Empty for none.
    Secret hubToken;  ///< Has no id if there is none.

    static Result<SourceSettings> load(const Locations &locations);

    /// What is not given stays as it is. An empty token deletes the one that is kept, and so does another
    /// hub.
    struct Change {
        std::optional<QString> registry;
        std::optional<QString> hub;
        std::optional<QString> hubToken;
    };
    /// May wait for the keychain.
    static Result<SourceSettings> change(const Locations &locations, const Change &change);

    [[nodiscard]] QString registryInEffect() const;
    /// The address of `path` there, which must be encoded. These fail if there is none.
    [[nodiscard]] Result<QUrl> inRegistry(const QString &path) const;
    [[nodiscard]] Result<QUrl> inHub(const QString &path) const;
};

} // namespace glovebox
