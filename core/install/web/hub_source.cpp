#include "base/json.h"
#include "formats/hub_manifest.h"
#include "install/artifact.h"
#include "install/web/download.h"
#include "install/web/source_settings.h"
#include "model/tool.h"
#include "secrets/vault.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace glovebox {
namespace {

/// Rounded down, so that it never passes a minimum that it is under. -1 if the manifest has none.
int scoreIn(const Json &manifest)
{
    const Json &score = member(member(manifest, "certification"), "score");
    return score.is_number() ? fromJson<int>(std::floor(score.get<double>())).value_or(-1) : -1;
}

/// One package on the user's hub.
class HubPackage {
public:
    HubPackage(QString id, const Fetch &fetch)
        : m_id(std::move(id))
        , m_fetch(fetch)
    {
    }

    Result<Package> fetch(QString reference)
    {
        TRY_ASSIGN(m_settings, SourceSettings::load(m_fetch.locations));
        if (!m_settings.hubToken.id.isEmpty()) {
            TRY_ASSIGN(m_token, revealSecret(m_fetch.locations, m_settings.hubToken));
        }
        if (reference.isEmpty() || reference == u"latest") {
            TRY_ASSIGN(reference, latestVersion());
        }
        TRY_ASSIGN(const Json answer, ask(u"/v1/org/%1/mcps/%2/resolve?ref=%3"_s.arg(
                                          organisation(), m_id.section(u'/', 1),
                                          QString::fromLatin1(QUrl::toPercentEncoding(reference)))));
        const Json &resolved = member(answer, "resolved");
        TRY(check(resolved, reference));

        TRY_ASSIGN(const Json manifest, fetchManifest(member(resolved, "manifest")));
        const Artifact artifact{.name = m_id,
                                .sha256 = textAt(member(resolved, "bundle"), "digest"),
                                .hubManifest = std::make_shared<const Json>(manifest)};
        TRY(checkDigest(m_id, artifact.sha256, bundleDigestOf(manifest)));
        TRY_ASSIGN(const Download bundle, downloadOf(member(resolved, "bundle"), u"bundle"_s));
        TRY_ASSIGN(Package package, fetchArtifact(bundle, artifact, m_fetch));
        package.provenance.origin = textAt(answer, "origin");
        package.provenance.level = fromJson<int>(member(resolved, "certification_level")).value_or(-1);
        package.provenance.score = scoreIn(manifest);
        return package;
    }

private:
    [[nodiscard]] QString organisation() const { return m_id.section(u'/', 0, 0); }

    [[nodiscard]] Result<Json> ask(const QString &path) const
    {
        TRY_ASSIGN(const QUrl url, m_settings.inHub(path));
        return Download{url, m_token}.toJson(m_fetch.locations, m_fetch.progress);
    }

    [[nodiscard]] Result<QString> latestVersion() const
    {
        TRY_ASSIGN(const Json catalogue, ask(u"/v1/catalog"_s));
        for (const Json &each : member(catalogue, "packages")) {
            if (textAt(each, "package") == m_id)
                return textAt(each, "latest_version");
        }
        return fail(ErrorCode::NotFound, Tr::tr("The hub does not list %1.").arg(m_id),
                    Tr::tr("Check the name, or give a version after “@”."));
    }

    [[nodiscard]] Result<> check(const Json &resolved, const QString &reference) const
    {
        if (const QString status = textAt(resolved, "status").toLower();
            status == u"quarantined" || status == u"revoked") {
            return fail(ErrorCode::Refused,
                        Tr::tr("The hub has marked this version of %1 as %2.").arg(m_id, status),
                        Tr::tr("Choose another version."));
        }
        static const QRegularExpression digest(uR"(\Asha256:[0-9a-f]{64}\z)"_s);
        const QStringList digests{textAt(member(resolved, "manifest"), "digest"),
                                  textAt(member(resolved, "bundle"), "digest")};
        if (digests.filter(digest).size() != digests.size()) {
            return fail(ErrorCode::Protocol, Tr::tr("The hub gave no SHA-256 for the files of %1.").arg(m_id),
                        Tr::tr("Check the address with “glovebox sources”, or tell the hub's operator."));
        }
        if (reference.startsWith(u"sha256:") && !digests.contains(reference.toLower()))
            TRY(checkDigest(m_id, digests.last(), reference));
        return {};
    }

    /// The hub may keep its files with somebody else, who is not shown the token.
    [[nodiscard]] Result<Download> downloadOf(const Json &artifact, const QString &part) const
    {
        TRY_ASSIGN(const QUrl own, m_settings.inHub(u"/v1/org/%1/artifacts/%2/%3"_s.arg(
                                       organisation(), textAt(artifact, "digest"), part)));
        TRY_ASSIGN(const QUrl url, addressFrom(own, textAt(artifact, "url")));
        return Download{url, isSameServer(url, own) ? m_token : QString()};
    }

    [[nodiscard]] Result<Json> fetchManifest(const Json &artifact) const
    {
        const QString name = Tr::tr("the manifest of %1").arg(m_id);
        TRY_ASSIGN(const Download download, downloadOf(artifact, u"manifest"_s));
        TRY_ASSIGN(const QByteArray bytes, download.toBytes(m_fetch.locations, m_fetch.progress));
        const QByteArray digest = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
        TRY(checkDigest(name, QString::fromLatin1(digest), textAt(artifact, "digest")));
        return parseJson(bytes, name);
    }

    QString m_id;
    const Fetch &m_fetch;
    SourceSettings m_settings;
    QString m_token;
};

} // namespace

Result<Source> hubSource(const QString &reference)
{
    static const QRegularExpression form(uR"(\A(\w[\w.-]*/\w[\w.-]*)(?:@([\w.:+-]+))?\z)"_s);
    const QRegularExpressionMatch match = form.match(reference);
    if (!match.hasMatch()) {
        return fail(ErrorCode::InvalidInput, Tr::tr("“%1” does not name a package on a hub.").arg(reference),
                    Tr::tr("Write hub:ORG/NAME@REF, where REF is a version, a commit or sha256:HEX."));
    }
    const QString id = match.captured(1);
    const QString version = match.captured(2);
    return Source{.kind = u"hub"_s,
                  .address = u"hub:"_s + reference,
                  .newest = u"hub:"_s + id,
                  .suggestedName = toolNameFrom(id),
                  .fetch = [=](const Fetch &fetch) { return HubPackage(id, fetch).fetch(version); }};
}

} // namespace glovebox
