#pragma once

#include "base/locations.h"
#include "base/progress.h"
#include "formats/registry_entry.h"

namespace glovebox {

struct RegistryPage {
    QList<RegistryEntry> entries;
    QString nextCursor; ///< Empty on the last page.
    std::optional<Error>
        trouble; ///< Why the registry did not answer. The entries are then those seen earlier.
};

/// Asks the MCP Registry for a page of the servers whose names hold `text`, and remembers them. `cursor` is
/// empty for the first page.
RegistryPage searchRegistry(const Locations &locations, const QString &text, const QString &cursor,
                            const Progress &progress);

/// The remembered entries that match `text`. It asks nobody.
QList<RegistryEntry> rememberedEntries(const Locations &locations, const QString &text);

} // namespace glovebox
