#include "base/files.h"
#include "base/json.h"
#include "formats/registry_entry.h"
#include "install/artifact.h"
#include "install/npm.h"
#include "install/python/package_index.h"
#include "install/web/download.h"
#include "install/web/source_settings.h"
#include "model/tool.h"

#include "install/image/image_source.h"
#include "install/release_age.h"
#include <QRegularExpression>

namespace glovebox {
namespace {

/// Under the same name, the registry that would be asked may have somebody else's package.
Result<> checkHomeOfPackage(const RegistryEntry &entry, const Fetch &fetch)
{
    const QString host = QUrl(textAt(*entry.package, "registryBaseUrl")).host();
    if (host.isEmpty())
        return {};
    TRY_ASSIGN(const QStringList usual,
               entry.packageType == u"npm"
                   ? Npm::usualRegistries(fetch.locations, fetch.scratch)
                   : PackageIndex::configured(fetch.locations, QProcessEnvironment::systemEnvironment())
                         .map(&PackageIndex::usualIndexes));
    if (std::ranges::any_of(usual, [&](const QString &url) { return QUrl(url).host() == host; }))
        return {};
    return fail(
        ErrorCode::Unsupported,
        Tr::tr("%1 cannot be installed. %2")
            .arg(entry.name, Tr::tr("Its package is on %1, and not on the usual registry.").arg(host)),
        Tr::tr("Look for another server that does the same."));
}

Result<Package> fetchListedImage(const RegistryEntry &entry, const Fetch &fetch)
{
    // Earlier entries have the registry and the tag apart.
    QString reference = textAt(*entry.package, "identifier");
    if (const QString host = QUrl(textAt(*entry.package, "registryBaseUrl")).authority();
        !host.isEmpty() && !reference.startsWith(host + u'/'))
        reference.prepend(host + u'/');
    if (const QString tag = textAt(*entry.package, "version");
        !tag.isEmpty() && !reference.section(u'/', -1).contains(u':'))
        reference += u':' + tag;
    TRY_ASSIGN(const Source source, imageSource(reference));
    TRY_ASSIGN(Package package, source.fetch(fetch));
    TRY_ASSIGN(package.manifest, entry.configure(package.manifest));
    Json document = *package.manifest.document;
    document["version"] = entry.version;
    TRY_ASSIGN(package.manifest, entry.version.isEmpty() ? package.manifest : Manifest::parse(document));
    package.provenance.package = source.address;
    return package;
}

Result<Package> fetchListedPackage(const RegistryEntry &entry, const QUrl &registry, const Fetch &fetch)
{
    const QString identifier = textAt(*entry.package, "identifier");
    if (entry.packageType == u"remote") {
        TRY_ASSIGN(const Manifest manifest, entry.manifestOfRemote());
        return manifestAlone(manifest, fetch);
    }
    if (entry.packageType == u"mcpb") {
        TRY_ASSIGN(const QUrl url, addressFrom(registry, identifier));
        return fetchArtifact({url}, {.sha256 = textAt(*entry.package, "fileSha256")}, fetch);
    }
    if (entry.packageType == u"oci")
        return fetchListedImage(entry, fetch);
    const RunnerLine line = entry.runnerLine();
    TRY_ASSIGN(const Source source,
               entry.packageType == u"npm" ? npmSource(line.package) : pypiSource(line.package));
    TRY(checkHomeOfPackage(entry, fetch));
    Fetch listed = fetch;
    listed.listedSha256 = textAt(*entry.package, "fileSha256").toLower();
    listed.options.with += line.with;
    if (listed.options.program.isEmpty())
        listed.options.program = line.program;
    if (listed.options.python.isEmpty())
        listed.options.python = line.python;
    TRY_ASSIGN(Package package, source.fetch(listed));
    TRY_ASSIGN(package.manifest, entry.configure(package.manifest));
    package.provenance.package = source.address;
    return package;
}

/// Without a version, it lists them all.
Result<QUrl> addressOfVersions(const QString &name, const QString &version, const Locations &locations)
{
    const QByteArray path =
        "/v0.1/servers/" + QUrl::toPercentEncoding(name) + "/versions"
        + (version.isEmpty() ? QByteArray() : QByteArray('/' + QUrl::toPercentEncoding(version)));
    TRY_ASSIGN(const SourceSettings settings, SourceSettings::load(locations));
    return settings.inRegistry(QString::fromLatin1(path));
}

Standing standingOf(const RegistryEntry &entry)
{
    return {.deprecated = entry.status == u"deprecated" ? std::optional(QString()) : std::nullopt,
            .withdrawn = entry.status == u"deleted" ? std::optional(QString()) : std::nullopt};
}

Result<RegistryEntry> newestOldEnough(const QString &name, const Fetch &fetch)
{
    TRY_ASSIGN(const QUrl url, addressOfVersions(name, {}, fetch.locations));
    TRY_ASSIGN(const Json listed, Download{url}.toJson(fetch.locations, fetch.progress));
    RegistryEntry newest;
    for (const Json &each : member(listed, "servers")) {
        const RegistryEntry entry = RegistryEntry::from(each);
        // A mend for an older line may have come later.
        const bool isNewer =
            isEarlierVersion(newest.version, entry.version)
            || (!isEarlierVersion(entry.version, newest.version) && entry.publishedAt > newest.publishedAt);
        if (isNewer && entry.publishedAt > 0 && entry.publishedAt <= fetch.publishedBefore
            && entry.status != u"deleted")
            newest = entry;
    }
    return newest.publishedAt > 0 ? Result<RegistryEntry>(newest) : failAsTooFresh({});
}

Result<Package> fetchFromRegistry(const QString &name, const QString &version, const Fetch &fetch)
{
    TRY_ASSIGN(const QUrl url, addressOfVersions(name, version, fetch.locations));
    TRY_ASSIGN(const Json listed, Download{url}.toJson(fetch.locations, fetch.progress));
    RegistryEntry entry = RegistryEntry::from(listed);
    QString newer;
    // A remote server is the same whichever version lists it.
    const bool waits = fetch.publishedBefore > 0 && entry.packageType != u"remote";
    if (waits && entry.publishedAt > fetch.publishedBefore) {
        newer = entry.version;
        TRY_ASSIGN(entry, version == u"latest" ? newestOldEnough(name, fetch) : failAsTooFresh({}));
    }
    *fetch.standing = standingOf(entry);
    fetch.standing->newer = newer;
    if (waits)
        fetch.standing->wait = entry.publishedAt > 0 ? Standing::Wait::Waited : Standing::Wait::Undated;
    if (!entry.obstacle.isEmpty()) {
        return fail(ErrorCode::Unsupported, Tr::tr("%1 cannot be installed. %2").arg(name, entry.obstacle),
                    Tr::tr("Look for another server that does the same."));
    }
    Result<Package> package = fetchListedPackage(entry, url, fetch);
    // Where the names of its bundles do not tell which system each is for, their manifests do.
    while (!package && package.error().code == ErrorCode::Unsupported && entry.packageType == u"mcpb"
           && !entry.others.isEmpty()) {
        TRY(removeTree(fetch.code));
        TRY(removeTree(fetch.scratch));
        TRY(makePrivateFolder(fetch.scratch));
        entry = entry.withNextPackage();
        package = fetchListedPackage(entry, url, fetch);
    }
    return package;
}

} // namespace

Result<Standing> standingInRegistry(const QString &name, const QString &version, const Fetch &fetch)
{
    TRY_ASSIGN(const QUrl url, addressOfVersions(name, version, fetch.locations));
    const Result<Json> listed = Download{url}.toJson(fetch.locations, fetch.progress);
    if (!listed && listed.error().code == ErrorCode::NotFound)
        return Standing{.withdrawn = QString()};
    return listed.map([](const Json &json) { return standingOf(RegistryEntry::from(json)); });
}

Result<Source> registrySource(const QString &reference)
{
    static const QRegularExpression form(uR"(\A([A-Za-z0-9][\w.-]*/[\w.-]+)(?:@(\w[^\s/]*))?\z)"_s);
    const QRegularExpressionMatch match = form.match(reference);
    if (!match.hasMatch()) {
        return fail(ErrorCode::InvalidInput,
                    Tr::tr("“%1” is not the name of a server in the MCP Registry.").arg(reference),
                    Tr::tr("Write it as “glovebox search” shows it: registry:NAMESPACE/NAME[@VERSION]."));
    }
    const QString name = match.captured(1);
    const QString version = match.capturedLength(2) > 0 ? match.captured(2) : u"latest"_s;
    return Source{.kind = u"registry"_s,
                  .address = u"registry:"_s + (version == u"latest" ? name : reference),
                  .newest = u"registry:"_s + name,
                  .suggestedName = toolNameFrom(name),
                  .fetch = [=](const Fetch &fetch) { return fetchFromRegistry(name, version, fetch); }};
}

} // namespace glovebox
