#include "model/release.h"

#include "base/json.h"
#include "model/remote_server.h"

#include <QDir>

namespace glovebox {

void to_json(Json &json, const Manifest &manifest)
{
    json = *manifest.document;
}

void from_json(const Json &json, Manifest &manifest)
{
    Result<Manifest> parsed = Manifest::parse(json);
    if (!parsed)
        throw std::invalid_argument(parsed.error().message);
    manifest = std::move(*parsed);
}

bool Release::isRemote() const
{
    return manifest.command == RemoteServer::program;
}

QString Release::entryPointIn(const QString &code) const
{
    return QDir::cleanPath(code + u'/' + packageFolder + u'/' + manifest.entryPoint);
}

Result<> checkContainerOptions(const Release &release)
{
    if (release.image || release.options.container == ContainerOptions())
        return release.options.container.check();
    return fail(ErrorCode::InvalidInput,
                Tr::tr("--mount, --writable, --workdir and --entrypoint are only for an image."),
                Tr::tr("Leave the option out."));
}

GLOVEBOX_JSON_FIELDS(Runtime, name, path, folders, command)
GLOVEBOX_JSON_FIELDS(InstallRights, scripts, hosts)
GLOVEBOX_JSON_FIELDS(PackageManager, name, folder, searchPath, variables, registry, registryDigest)
GLOVEBOX_JSON_FIELDS(ClientLaunch, searchPath, needsArguments, inEachProject)
GLOVEBOX_JSON_FIELDS(InstallOptions, rights, program, link, command, manager, startsInFolder, python, with,
                     launch, headers, container)
GLOVEBOX_JSON_FIELDS(ScanFinding, rule, places, count)
GLOVEBOX_JSON_FIELDS(Release, source, options, provenance, installedAt, digest, packageFolder, runtime,
                     findings, gained, image, manifest)

} // namespace glovebox
