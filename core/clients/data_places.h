#pragma once

#include "base/json_fwd.h"
#include "clients/entry.h"

namespace glovebox {

struct Recipe;

/// Data of a server's, as it finds that without Glovebox and in its private home.
struct DataPlace {
    QString outside;
    QString inside; ///< Relative. Empty for the whole home.

    bool operator==(const DataPlace &) const = default;
};

/// The data that the catalogue has a server keep in its private home, by the variable that tells it so.
/// Without Glovebox that is where the entry's variable says, or else beside the server's code in npx's cache.
/// `outside` need not exist, and is empty where it cannot be known.
QMap<QString, DataPlace> knownDataOf(const Entry &entry, const Recipe &recipe, const QString &home);

/// The folders that exist in the home under a name that is plainly the server's own.
QList<DataPlace> dataNamedAfter(const Recipe &recipe, const QString &home);

void to_json(Json &json, const DataPlace &place);
void from_json(const Json &json, DataPlace &place);

} // namespace glovebox
