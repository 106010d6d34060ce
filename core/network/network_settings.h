#pragma once

#include "base/locations.h"
#include "model/host.h"

#include <QProcessEnvironment>

#include <functional>

namespace glovebox {

/// A company's HTTP proxy.
struct Proxy {
    Destination server;
    QByteArray credentials; ///< "USER:PASSWORD", or empty.
    QStringList exclusions;

    /// `exclusions` is a list as in NO_PROXY: names with their subdomains, addresses, and "*".
    static Result<Proxy> parse(const QString &url, const QString &exclusions);
    [[nodiscard]] bool serves(const Destination &destination) const;
    /// Without the password.
    [[nodiscard]] QString toString() const;
};

/// How this user reaches the network, for installs and for every tool. An empty setting follows the
/// environment, and "none" does not.
struct NetworkSettings {
    QString proxy;
    QString exclusions;
    QString authorities; ///< To trust beside the system's. See readAuthorities().

    static Result<NetworkSettings> load(const Locations &locations);
    /// Changes the stored settings under a lock. Refuses settings that could not be used.
    static Result<NetworkSettings> modify(const Locations &locations,
                                          const std::function<void(NetworkSettings &)> &change);

    /// With what is empty filled in, and "none" made empty.
    [[nodiscard]] NetworkSettings inEffect(const QProcessEnvironment &environment) const;
    [[nodiscard]] Result<std::optional<Proxy>> parseProxy() const;
    /// The system's certificates and the extra ones, and nothing else that their files hold. Empty if there
    /// are no extra ones.
    [[nodiscard]] Result<QByteArray> certificateBundle() const;
    /// The same, with or without extra ones.
    [[nodiscard]] QByteArray allCertificates() const;
};

/// The text of a PEM file, or of the files in a folder that are named by their hashes, as OpenSSL has them.
Result<QByteArray> readAuthorities(const QString &path);
/// Those that this system trusts whatever the user has set, in PEM form.
QByteArray systemAuthorities();

} // namespace glovebox
