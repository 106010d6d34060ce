#pragma once

#include "clients/entry.h"
#include "store/store.h"

namespace glovebox {

/// Copying what a server saved in its private home to where it looks for that without Glovebox.
struct DataReturn {
    QStringList told;                 ///< Sentences for the user.
    QMap<QString, QString> variables; ///< What the entry needs in order to find it.

    /// `entry` is as it will be once it is restored. The private home stays as it is.
    static Result<DataReturn> carryOut(const Store &store, const QString &tool, const Entry &entry);
};

} // namespace glovebox
