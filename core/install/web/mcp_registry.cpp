#include "install/web/mcp_registry.h"

#include "base/files.h"
#include "base/json.h"
#include "install/web/download.h"
#include "install/web/source_settings.h"

namespace glovebox {
namespace {

constexpr int cacheFormat = 1;
constexpr int pageSize = 30;
constexpr std::size_t mostRemembered = 1000;

QString cacheFile(const Locations &locations)
{
    return locations.state + u"/registry-cache.json"_s;
}

QString registryOf(const Locations &locations)
{
    return SourceSettings::load(locations).value_or(SourceSettings()).registryInEffect();
}

/// Newest first. A cache that is damaged, or is of another registry, is an empty one.
Json rememberedServers(const Locations &locations)
{
    const Json cache = readStored(cacheFile(locations), cacheFormat).value_or(Json());
    return textAt(cache, "registry") == registryOf(locations) ? member(cache, "servers") : Json();
}

void remember(const Locations &locations, Json servers)
{
    const auto nameOfServer = [](const Json &listed) { return textAt(member(listed, "server"), "name"); };
    QStringList fresh;
    std::ranges::transform(servers, std::back_inserter(fresh), nameOfServer);
    for (const Json &older : rememberedServers(locations)) {
        if (servers.size() < mostRemembered && !fresh.contains(nameOfServer(older)))
            servers.push_back(older);
    }
    // The search has worked whether or not this does.
    if (makePrivateFolder(locations.state))
        static_cast<void>(writeStored(cacheFile(locations), cacheFormat,
                                      {{"registry", registryOf(locations)}, {"servers", servers}},
                                      Durability::Lasting));
}

QList<RegistryEntry> entriesOf(const Json &servers)
{
    QList<RegistryEntry> entries;
    for (const Json &listed : servers)
        entries.append(RegistryEntry::from(listed));
    entries.removeIf(
        [](const RegistryEntry &entry) { return entry.name.isEmpty() || entry.status == u"deleted"; });
    return entries;
}

Result<RegistryPage> fetchPage(const Locations &locations, const QString &text, const QString &cursor,
                               const Progress &progress)
{
    QByteArray path = "/v0.1/servers?version=latest&limit=" + QByteArray::number(pageSize);
    if (!text.trimmed().isEmpty())
        path += "&search=" + QUrl::toPercentEncoding(text.trimmed());
    if (!cursor.isEmpty())
        path += "&cursor=" + QUrl::toPercentEncoding(cursor);
    TRY_ASSIGN(const SourceSettings settings, SourceSettings::load(locations));
    TRY_ASSIGN(const QUrl url, settings.inRegistry(QString::fromLatin1(path)));
    const Download download{.url = url, .timeout = std::chrono::seconds(10)};
    TRY_ASSIGN(const Json answer, download.toJson(locations, progress));

    const Json &servers = member(answer, "servers");
    if (!answer.contains("servers") || !(servers.is_array() || servers.is_null())) {
        return fail(ErrorCode::Protocol, Tr::tr("%1 did not answer with a list of servers.").arg(url.host()),
                    Tr::tr("Check the registry's address with “glovebox sources”."));
    }
    if (!servers.empty())
        remember(locations, servers);
    const QString next = textAt(member(answer, "metadata"), "nextCursor");
    return RegistryPage{entriesOf(servers), next == cursor ? QString() : next};
}

} // namespace

RegistryPage searchRegistry(const Locations &locations, const QString &text, const QString &cursor,
                            const Progress &progress)
{
    const Result<RegistryPage> page = fetchPage(locations, text, cursor, progress);
    if (page)
        return *page;
    return {cursor.isEmpty() ? rememberedEntries(locations, text) : QList<RegistryEntry>(), cursor,
            page.error()};
}

QList<RegistryEntry> rememberedEntries(const Locations &locations, const QString &text)
{
    QList<RegistryEntry> entries = entriesOf(rememberedServers(locations));
    entries.removeIf([&](const RegistryEntry &entry) { return !entry.matches(text); });
    std::ranges::sort(entries, {}, &RegistryEntry::name);
    return entries;
}

} // namespace glovebox
