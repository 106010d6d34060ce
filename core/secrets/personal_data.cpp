#include "secrets/personal_data.h"

#include "base/files.h"
#include "base/folder_lock.h"
#include "base/json.h"
#include "secrets/vault.h"

#include <QFileInfo>

namespace glovebox {
namespace {

/// Of the whole folder.
constexpr int mapFormat = 1;

} // namespace

Result<std::optional<Secret>> PersonalData::storedKey(const Locations &locations)
{
    if (!QFileInfo::exists(keyFile(locations)))
        return std::nullopt;
    TRY_ASSIGN(const Json stored, readStored(keyFile(locations), mapFormat));
    if (const std::optional<Secret> key = fromJson<Secret>(member(stored, "key")))
        return key;
    return damagedFile(keyFile(locations));
}

Result<Secret> PersonalData::key(const Locations &locations, const QByteArray &fresh)
{
    TRY(makePrivateFolder(folder(locations)));
    TRY_ASSIGN(const FolderLock held, FolderLock::acquire(folder(locations)));
    TRY_ASSIGN(const std::optional<Secret> stored, storedKey(locations));
    if (stored)
        return *stored;
    TRY_ASSIGN(const Secret kept,
               keepSecret(locations, u"_personal-data"_s, QString::fromLatin1(fresh.toHex())));
    TRY(writeStored(keyFile(locations), mapFormat, {{"key", kept}}));
    return kept;
}

} // namespace glovebox
