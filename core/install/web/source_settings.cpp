#include "install/web/source_settings.h"

#include "base/files.h"
#include "base/folder_lock.h"
#include "base/json.h"
#include "install/web/download.h"
#include "secrets/vault.h"

#include <QFileInfo>

namespace glovebox {
namespace {

constexpr int sourcesFormat = 1;

QString sourcesFile(const Locations &locations)
{
    return locations.state + u"/sources.json"_s;
}

Result<QUrl> beneath(const QString &base, const QString &path)
{
    return parseWebAddress((base.endsWith(u'/') ? base.chopped(1) : base) + path);
}

Result<> assignAddress(QString &setting, const std::optional<QString> &typed)
{
    setting = typed.value_or(setting).trimmed();
    if (!setting.isEmpty() && setting != u"none")
        TRY(parseWebAddress(setting));
    return {};
}

} // namespace

Result<SourceSettings> SourceSettings::load(const Locations &locations)
{
    const QString path = sourcesFile(locations);
    if (!QFileInfo::exists(path))
        return SourceSettings();
    TRY_ASSIGN(const Json json, readStored(path, sourcesFormat));
    return SourceSettings{textAt(json, "registry"), textAt(json, "hub"),
                          fromJson<Secret>(member(json, "hubToken")).value_or(Secret())};
}

Result<SourceSettings> SourceSettings::change(const Locations &locations, const Change &change)
{
    TRY(makePrivateFolder(locations.state));
    TRY_ASSIGN(const FolderLock held, FolderLock::acquire(locations.state));
    TRY_ASSIGN(const SourceSettings before, load(locations));
    SourceSettings after = before;
    TRY(assignAddress(after.registry, change.registry));
    TRY(assignAddress(after.hub, change.hub));
    if (after.hub == u"none")
        after.hub.clear();
    if (after.hub != before.hub || change.hubToken)
        after.hubToken = {};
    if (change.hubToken && !change.hubToken->isEmpty()) {
        TRY(after.inHub({}));
        TRY_ASSIGN(after.hubToken, keepSecret(locations, u"hub"_s, *change.hubToken));
    }

    Json json{{"registry", after.registry}, {"hub", after.hub}};
    if (!after.hubToken.id.isEmpty())
        json["hubToken"] = after.hubToken;
    TRY(writeStored(sourcesFile(locations), sourcesFormat, json));
    if (before.hubToken != after.hubToken && !before.hubToken.id.isEmpty())
        static_cast<void>(forgetSecret(locations, before.hubToken));
    return after;
}

QString SourceSettings::registryInEffect() const
{
    return registry.isEmpty()
               ? qEnvironmentVariable("GLOVEBOX_REGISTRY", u"https://registry.modelcontextprotocol.io"_s)
               : registry;
}

Result<QUrl> SourceSettings::inRegistry(const QString &path) const
{
    if (registryInEffect() == u"none") {
        return fail(ErrorCode::NotFound, Tr::tr("The MCP Registry is switched off."),
                    Tr::tr("Name one in the window's settings, or with “glovebox sources --registry URL”."));
    }
    return beneath(registryInEffect(), path);
}

Result<QUrl> SourceSettings::inHub(const QString &path) const
{
    if (hub.isEmpty()) {
        return fail(ErrorCode::NotFound, Tr::tr("No hub is set."),
                    Tr::tr("Name one in the window's settings, or with “glovebox sources --hub URL”."));
    }
    return beneath(hub, path);
}

} // namespace glovebox
