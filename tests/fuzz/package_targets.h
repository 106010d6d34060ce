#pragma once

#include "base/json.h"
#include "base/paths.h"
#include "base/text.h"
#include "formats/hub_manifest.h"
#include "formats/image_documents.h"
#include "formats/image_reference.h"
#include "formats/made_manifest.h"
#include "formats/registry_entry.h"
#include "formats/signature_trailer.h"
#include "model/manifest_settings.h"
#include <QDir>

/// As in targets.h, for the readers of what a tool's publisher writes.
namespace glovebox::fuzz {

/// What was accepted can be stored and read again, and asks for nothing that a review would misrepresent.
inline bool isSound(const Result<Manifest> &manifest)
{
    if (!manifest)
        return !manifest.error().message.empty() && !manifest.error().remedy.empty();
    const auto staysInside = [](const QString &path) {
        return !path.startsWith(u'/') && !path.split(u'/').contains(u"..");
    };
    const auto isPlain = [](const Grant &grant) {
        return !hasHiddenCharacters(grant.value)
               && (!grant.isPath() || (isAbsolute(grant.value) && !grant.value.split(u'/').contains(u"..")));
    };
    const Result<Manifest> again = parseJson(toJsonLine(*manifest->document), {}).and_then(Manifest::parse);
    return again && again->arguments == manifest->arguments && staysInside(manifest->entryPoint)
           && staysInside(manifest->workingFolder)
           && std::ranges::all_of(requestOf(*manifest, {}, QDir::rootPath() + u"home/user"_s).wanted.grants,
                                  isPlain);
}

inline bool manifest(QByteArrayView bytes)
{
    return isSound(parseJson(bytes, {}).and_then(Manifest::parse));
}

inline bool hub(QByteArrayView bytes)
{
    return isSound(parseJson(bytes, {}).and_then(
        [](const Json &document) { return manifestFromHub(document, u"/nonexistent"_s); }));
}

inline bool registry(QByteArrayView bytes)
{
    static const Manifest installed =
        Manifest::parse(MadeManifest{.name = u"a"_s, .command = {u"node"_s}}.document()).value();
    const RegistryEntry entry = RegistryEntry::from(parseJson(bytes, {}).value_or(Json()));
    return !entry.obstacle.isEmpty() || isSound(entry.configure(installed));
}

/// Whatever a registry sends, a digest is safe in a path, and the image's own paths stay within it.
inline bool image(QByteArrayView bytes)
{
    if (const Result<ImageReference> reference = ImageReference::parse(QString::fromUtf8(bytes)))
        return ImageReference::parse(reference->toString()).map(&ImageReference::toString)
               == reference->toString();
    const Json document = parseJson(bytes, {}).value_or(Json());
    QList<Blob> blobs = layersIn(document).value_or(QList<Blob>());
    if (const Result<Blob> chosen = manifestIn(document))
        blobs.append(*chosen);
    const Image read = ImageConfig::from(document).value_or(ImageConfig()).image;
    const auto staysWithin = [](const QString &path) {
        return path.startsWith(u'/') && !QString(path + u'/').contains(u"/../");
    };
    return std::ranges::all_of(blobs, isImageDigest, &Blob::digest)
           && std::ranges::all_of(read.volumes + QStringList{read.workingFolder}, staysWithin);
}

/// Every byte is either signed or part of the trailer.
inline bool signature(QByteArrayView bytes)
{
    constexpr qsizetype framing = 11 + 4 + 12;
    const Result<std::optional<SignatureTrailer>> trailer = SignatureTrailer::find(bytes);
    if (!trailer || !*trailer)
        return !trailer || !bytes.endsWith("MCPB_SIG_END");
    const SignatureTrailer &found = **trailer;
    return found.signedSize + found.signature.size() + framing == bytes.size()
           && found.commentLengthAt + 2 + found.commentLength == found.signedSize;
}

} // namespace glovebox::fuzz
