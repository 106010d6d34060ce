#include "install/artifact.h"
#include "install/web/download.h"
#include "model/tool.h"

namespace glovebox {

Result<Package> fetchArtifact(const Download &download, Artifact artifact, const Fetch &fetch)
{
    artifact.file = fetch.scratch + u"/artifact"_s;
    if (artifact.name.isEmpty())
        artifact.name = toolNameFrom(download.url.fileName());
    TRY(download.toFile(artifact.file, fetch.locations, fetch.progress));
    return artifact.open(fetch);
}

Result<Source> urlSource(const QString &url)
{
    // As it will be asked for, so that "/allowed/../other" does not pass for what an administrator allowed.
    TRY_ASSIGN(const QUrl typed, parseWebAddress(url));
    const Download download{typed.adjusted(QUrl::NormalizePathSegments)};
    return Source{.kind = u"url"_s,
                  .address = download.url.toString(QUrl::RemoveUserInfo | QUrl::FullyEncoded),
                  .fetch = [download](const Fetch &fetch) { return fetchArtifact(download, {}, fetch); }};
}

} // namespace glovebox
