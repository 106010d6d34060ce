#include "clients/removal.h"

#include "base/files.h"
#include "base/text.h"
#include "clients/entry_record.h"
#include "clients/restore.h"
#include "files/journal.h"
#include "secrets/login_record.h"
#include "secrets/vault.h"
#include "store/lifecycle.h"

#include "clients/exposure.h"
#include <QDir>

namespace glovebox {
namespace {

Result<> forgetSecretsOf(const TrashItem &item, NeededTokens tokens)
{
    QList<Secret> secrets = Store(item.locations).load(item.name).value_or(Tool()).secrets.values();
    for (const EntryRecord &record : EntryRecord::allOf(item.locations, item.name))
        secrets.append(record.secretRespellings);
    secrets.append(LoginRecord::load(item.locations, item.name).secret);
    for (const Secret &secret : std::as_const(secrets)) {
        const Result<> forgotten = secret.id.isEmpty() ? Result<>() : forgetSecret(item.locations, secret);
        if (!forgotten && tokens == NeededTokens::Keep) {
            return fail(forgotten.error().code,
                        Tr::tr("A secret of “%1” could not be deleted, so the tool stays in the trash. %2")
                            .arg(item.name, messageOf(forgotten.error())),
                        Tr::tr("Unlock your keychain and empty the trash, or add --force to leave the secret "
                               "in the keychain."));
        }
    }
    return {};
}

Result<QStringList> letGoOf(const Store &store, const Server &server, ItsEntries entries, SavedData saved)
{
    if (entries == ItsEntries::Delete)
        return deleteEntry(store, server).map([](const QString &told) { return QStringList{told}; });
    const QString sentence = runsOnceRestored(store, server)
                                 ? Tr::tr("Restored the entry “%1” in %2. It runs without a sandbox again.")
                                 : Tr::tr("Deleted the entry “%1” in %2.");
    TRY_ASSIGN(const QStringList aboutData, restore(store, server, saved));
    return QStringList{sentence.arg(visibleLine(server.entry.name), server.file.path)} + aboutData;
}

} // namespace

QString whatRemovalUnprotects(const Store &store, const QString &name)
{
    QList<Server> servers = entriesOf(store, name).value_or(QList<Server>());
    servers.removeIf([&](const Server &server) { return !runsOnceRestored(store, server); });
    return servers.isEmpty()
               ? QString()
               : Tr::tr("If its entries are restored, your clients run these without a sandbox again: %1.")
                     .arg(listOf(servers));
}

Result<QStringList> removeTool(const Store &store, const QString &name, Disposal disposal, ItsEntries entries)
{
    TRY_ASSIGN(const QList<Server> servers, entriesOf(store, name));
    QStringList told;
    for (const Server &server : servers) {
        TRY_ASSIGN(const QStringList aboutIt,
                   letGoOf(store, server, entries,
                           disposal == Disposal::Delete ? SavedData::Leave : SavedData::GiveBack));
        told += aboutIt;
    }
    TRY_ASSIGN(
        const TrashItem item,
        trashTool(store, name, disposal == Disposal::KeepData ? Store::Data::Keep : Store::Data::Trash));
    if (disposal == Disposal::Delete) {
        for (const Journal &journal : Journal::all(store.locations(), name))
            TRY(removeTree(journal.folder()));
        TRY_ASSIGN(const QStringList purged, purge(store, item, NeededTokens::Keep));
        return told + purged;
    }
    told << Tr::tr("Removed “%1”. It stays in the trash for %n days: glovebox trash restore %1", nullptr,
                   TrashItem::daysKept)
                .arg(name);
    if (const QString data = store.locations().privateHome(name); QFileInfo::exists(data))
        told << Tr::tr("Its data stays in %1.").arg(data);
    if (const QString why = whyTokensAreKept(item); !why.isEmpty())
        told << why;
    return told;
}

QString whyTokensAreKept(const TrashItem &item)
{
    const QStringList files = EntryRecord::filesThatNeedTokens(item.locations, item.name);
    if (files.isEmpty())
        return {};
    return Tr::tr("Its tokens are kept for the entry that was last seen in %1. If that file has moved, "
                  "restore it where it is now: glovebox clients restore --config FILE")
        .arg(visibleLine(files.join(u", "), 1000));
}

Result<QStringList> purge(const Store &store, const TrashItem &item, NeededTokens tokens)
{
    TRY(TrashItem::find(store.locations(), item.id()));
    TRY(removeTree(item.home()));
    if (const QString why = whyTokensAreKept(item); !why.isEmpty() && tokens == NeededTokens::Keep)
        return QStringList{Tr::tr("Deleted the data of “%1”.").arg(item.name), why};
    TRY(forgetSecretsOf(item, tokens));
    TRY(removeTree(item.locations.shelf));
    store.sweep();
    return QStringList{Tr::tr("Deleted “%1”.").arg(item.name)};
}

Result<> expireTrash(const Store &store)
{
    Result<> outcome;
    for (TrashItem &item : TrashItem::all(store.locations())) {
        Result<> done = item.age();
        if (done && item.daysLeft() == 0)
            done = purge(store, item, NeededTokens::Keep).map([](const QStringList &) {});
        if (outcome)
            outcome = done;
    }
    return outcome;
}

} // namespace glovebox
