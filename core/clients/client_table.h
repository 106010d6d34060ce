#pragma once

#include "base/json.h"
#include "clients/known_clients.h"

namespace glovebox {

/// Patterns of a client's files. docs/contributing.md explains them.
struct ClientPlaces {
    QStringList main; ///< The first that exists takes new entries, or else the last that has no "*".
    QStringList extra;
};

/// A row of resources/clients.json.
struct KnownClient {
    QString id;
    QString title;
    ClientPlaces user;
    ClientPlaces windows; ///< In place of `user`, where they differ.
    ClientPlaces project;
    QMap<QString, Enclosure> flatpaks; ///< By the id of the application that it is, or runs in.
    QString serversKey;
    QString privateProjectsKey; ///< Where the user's file has servers for single projects.
    EntryForm form = EntryForm::Usual;
    bool hasYamlList = false;      ///< Its YAML files have the servers as a list, each with its "name".
    Json members = Json::object(); ///< What a new entry has beside its command.
};

const QList<KnownClient> &knownClients();
/// The client that a ClientFile names, or else the first that has its servers under that key.
const KnownClient &clientLike(const QString &id, const QString &serversKey);
/// Where in a file any client has its servers.
const QList<QStringList> &serverListPaths();

inline constexpr QStringView flatpakSuffix = u"-flatpak";

} // namespace glovebox
