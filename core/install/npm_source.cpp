#include "base/files.h"
#include "base/json.h"
#include "base/paths.h"
#include "install/catalogue.h"
#include "install/npm_choice.h"
#include "install/npm_manifest.h"
#include "install/source.h"

#include <QRegularExpression>

namespace glovebox {
namespace {

/// An npm, and what it is to install.
Result<std::pair<Npm, QString>> prepareNpm(const QString &name, const QString &specifier, const Fetch &fetch)
{
    const PackageManager &manager = fetch.options.manager;
    if (manager.registryDigest.isEmpty() || manager.isForPython()) {
        TRY_ASSIGN(const Npm npm, Npm::find({fetch.locations, {}, fetch.progress}, fetch.scratch));
        return std::pair(npm, specifier);
    }
    TRY_ASSIGN(const NpmChoice choice, NpmChoice::ask({fetch.locations, manager, fetch.progress}, name,
                                                      specifier, fetch.scratch, fetch.options.rights.hosts));
    return std::pair(choice.npm, QString(name + u'@' + choice.version));
}

Result<Package> fetchFromNpm(const QString &name, const QString &specifier, const Fetch &fetch)
{
    const InstallRights &rights = fetch.options.rights;
    TRY_ASSIGN(const auto prepared, prepareNpm(name, specifier, fetch));
    const auto &[npm, wanted] = prepared;
    const QString fetched = npm.folder();
    TRY(npm.install(wanted, rights.hosts, fetch.progress));
    if (rights.scripts)
        TRY(npm.runScripts(rights.hosts, fetch.progress));

    // A script may have put a link in the place of any of these, and we are not confined.
    const QString folder = u"node_modules/"_s + name;
    if (const QString package = fetched + u'/' + folder; resolvedPath(package) != package) {
        return fail(ErrorCode::Refused, Tr::tr("The install left a link in the place of the package."),
                    Tr::tr("Do not trust this package."));
    }
    TRY(renamePath(fetched, fetch.code));
    TRY_ASSIGN(Manifest manifest, npmManifest(name, fetch.code + u'/' + folder, fetch.options.program));
    return Package{std::move(manifest), folder};
}

} // namespace

Result<Source> npmSource(const QString &specifier)
{
    // Narrower than npm's own grammar, which would also take a URL, a path, an alias or a repository.
    static const QRegularExpression form(
        uR"(\A((?:@[a-z0-9][a-z0-9._-]*/)?[A-Za-z0-9][A-Za-z0-9._-]*)(?:@([A-Za-z0-9^~<>=*][A-Za-z0-9^~<>=*.+| -]*))?\z)"_s);
    static const QRegularExpression archive(uR"(\.(tgz|tar|tar\.gz)\z)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression oneVersion(uR"(\A[=v]?\d+\.\d+\.\d+[\w.+-]*\z)"_s);
    const QRegularExpressionMatch match = form.match(specifier);
    if (!match.hasMatch() || archive.match(specifier).hasMatch()) {
        return fail(
            ErrorCode::InvalidInput, Tr::tr("“%1” is not the name of an npm package.").arg(specifier),
            Tr::tr("Write npm:PACKAGE or npm:@SCOPE/PACKAGE, with @VERSION after it if you want one."));
    }
    const QString name = match.captured(1);
    const CatalogueEntry *entry = catalogueEntryOfSource(u"npm:"_s + name);
    return Source{.kind = u"npm"_s,
                  .address = u"npm:"_s + specifier,
                  .newest = u"npm:"_s + (oneVersion.match(match.captured(2)).hasMatch() ? name : specifier),
                  .suggestedName = entry ? entry->name : toolNameFrom(name),
                  .fetch = [=](const Fetch &fetch) { return fetchFromNpm(name, specifier, fetch); }};
}

} // namespace glovebox
