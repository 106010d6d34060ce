#pragma once

#include "clients/known_clients.h"

namespace glovebox {

/// Earlier versions of one client's file: the first that Glovebox saw, and the last ten. Any part of such a
/// file may be a token, so each is encrypted whole, under a key that is kept as a secret is.
class Backups {
public:
    struct Version {
        int number = 0; ///< Counted from 1, so that their order does not depend on the clock.
        QString time;   ///< When it was replaced.
    };

    Backups(const Locations &locations, const ClientFile &file);
    /// Of every file that has any.
    static QList<Backups> all(const Locations &locations);
    static QString parentFolder(const Locations &locations) { return locations.state + u"/backups"_s; }

    /// Oldest first.
    [[nodiscard]] QList<Version> versions() const;

    // These may wait for the keychain. To change anything, hold the lock of parentFolder().
    [[nodiscard]] Result<QByteArray> read(int number) const;
    [[nodiscard]] Result<> add(const QByteArray &content) const;
    /// Takes in the copies that are there in clear.
    [[nodiscard]] Result<> encryptCopies() const;

private:
    Backups(Locations locations, QString folder);

    [[nodiscard]] QString fileOf(int number) const;
    [[nodiscard]] Result<> append(const QByteArray &content, const QString &time) const;

    Locations m_locations;
    QString m_folder;
};

} // namespace glovebox
