#include "base/files.h"
#include "base/json.h"
#include "install/catalogue.h"
#include "install/source.h"

namespace glovebox {

Result<Source> builtinSource(const QString &name)
{
    const QString address = u"builtin:"_s + name;
    const CatalogueEntry *entry = catalogueEntryOfSource(address);
    if (!entry) {
        return fail(ErrorCode::NotFound, Tr::tr("Glovebox has no server of its own called “%1”.").arg(name),
                    Tr::tr("“glovebox search builtin” lists those that it has."));
    }
    // Its program is part of Glovebox, so its manifest is all that there is to store.
    const auto fetchManifest = [entry](const Fetch &fetch) -> Result<Package> {
        TRY(makePrivateFolder(fetch.code));
        TRY(writePrivateFile(fetch.code + u"/manifest.json"_s, toJsonLine(*entry->manifest.document)));
        return Package{entry->manifest};
    };
    return Source{
        .kind = u"builtin"_s, .address = address, .suggestedName = entry->name, .fetch = fetchManifest};
}

} // namespace glovebox
