#include "install/git_source.h"

#include "base/claimed_folder.h"
#include "base/files.h"
#include "base/json.h"
#include "base/paths.h"
#include "formats/folder_manifest.h"
#include "install/bundle.h"
#include "install/checkout.h"
#include "install/git_remote.h"
#include "model/tool.h"
#include "store/tree_listing.h"

#include "base/std_filesystem.h"
#include <QDir>

namespace glovebox {
namespace {

constexpr std::string_view gitBlockKey = "org.glovebox.git";

/// We read the project's files unconfined, and in a sandbox such a link would lead nowhere.
Result<> dropLinksOutOf(const QString &folder)
try {
    TRY_ASSIGN(const std::vector<std::filesystem::path> paths, pathsBeneath(toStdPath(folder), ".git"));
    for (const std::filesystem::path &each : paths) {
        const QString path = folder + u'/' + fromStdPath(each);
        if (presenceOf(path) == Presence::Link
            && (isAbsolute(linkTarget(path)) || !isWithin(traceRoute(path).end, folder)))
            std::filesystem::remove(toStdPath(path));
    }
    return {};
} catch (const std::filesystem::filesystem_error &problem) {
    return failureOf(problem);
}

Result<Package> installBundleIn(const QString &folder, const QString &shownAs, const Fetch &fetch)
{
    TRY(dropLinksOutOf(folder));
    TRY(removeTree(folder + u"/.git"_s));
    TRY(renamePath(folder, fetch.code));
    TRY_ASSIGN(const Manifest written, manifestOfFolder(fetch.code, shownAs));
    adaptToThisSystem(fetch.code, written);
    TRY_ASSIGN(Manifest manifest, completeBundle(written, fetch));
    return Package{std::move(manifest)};
}

Result<Package> installCheckout(const Checkout &checkout, const QString &shownAs, const Fetch &fetch)
{
    const QString folder = fetch.scratch + u'/' + checkout.project;
    const auto has = [&](const QString &name) { return QFileInfo::exists(folder + u'/' + name); };
    const PackageManager &manager = fetch.options.manager;
    const bool isPython = has(u"pyproject.toml"_s) || has(u"setup.py"_s);
    const Json package = readJsonFile(folder + u"/package.json"_s).value_or(Json());

    // A repository often has the manifest of a bundle, and not the dependencies that are packed with it.
    if (manager.name.isEmpty() && fetch.options.program.isEmpty() && holdsManifest(folder)) {
        const Result<Manifest> manifest = manifestOfFolder(folder);
        const bool lacksPackages =
            isPython || (!member(package, "dependencies").empty() && !has(u"node_modules"_s));
        if (!manifest || manifest->isUvProject || (!lacksPackages && has(manifest->entryPoint)))
            return installBundleIn(folder, shownAs, fetch);
    }
    if (isPython && (manager.name.isEmpty() ? !package.contains("bin") : manager.isForPython()))
        return installPythonProject(checkout, fetch);
    if (has(u"package.json"_s) && !manager.isForPython())
        return installNodeProject(checkout, fetch);
    return fail(ErrorCode::NotFound,
                Tr::tr("%1 has no bundle, npm project or Python project to install.").arg(shownAs),
                Tr::tr("If the server is in a folder of the repository, add #subdirectory=FOLDER."));
}

/// A project's own version seldom changes from one commit to the next.
Result<Manifest> withCommit(const Manifest &manifest, const QString &commit)
{
    constexpr qsizetype digitsShown = 12;
    Json document = *manifest.document;
    document["version"] = QString(manifest.version.section(u'+', 0, 0) + u'+' + commit.left(digitsShown));
    if (!member(document, "_meta").is_object())
        document["_meta"] = Json::object();
    document["_meta"][gitBlockKey] = {{"commit", commit}};
    return Manifest::parse(document);
}

Result<Package> fetchFromGit(const GitAddress &address, const Fetch &fetch)
{
    fetch.progress.report(Tr::tr("Downloading"), Tr::tr("%1 is at work").arg(u"git"_s));
    TRY_ASSIGN(GitRemote remote, GitRemote::open(address, fetch));
    const QString repository = Checkout::repository.toString();
    TRY(remote.checkOut(repository));
    TRY(dropLinksOutOf(fetch.scratch + u'/' + repository));

    const QString project =
        resolvedPath(QDir::cleanPath(fetch.scratch + u'/' + repository + u'/' + address.subdirectory));
    if (presenceOf(project) != Presence::Folder || !isWithin(project, fetch.scratch)) {
        return fail(ErrorCode::NotFound,
                    Tr::tr("The repository has no folder “%1”.").arg(address.subdirectory),
                    Tr::tr("Check what follows #subdirectory=."));
    }
    const Checkout checkout{project.sliced(fetch.scratch.size() + 1),
                            address.egg.mid(address.egg.indexOf(u'['))};
    TRY_ASSIGN(Package package, installCheckout(checkout, address.toString(), fetch));
    TRY_ASSIGN(package.manifest, withCommit(package.manifest, remote.commit()));
    return package;
}

} // namespace

Result<Source> gitSource(const QString &text)
{
    TRY_ASSIGN(const GitAddress address, GitAddress::parse(text));
    return Source{.kind = u"git"_s,
                  .address = address.toString(),
                  .newest = (address.namesCommit() ? address.at({}) : address).toString(),
                  .suggestedName = toolNameFrom(address.projectName()),
                  .fetch = [address](const Fetch &fetch) { return fetchFromGit(address, fetch); }};
}

QString commitOf(const Release &release)
{
    // Any other source could have written that itself.
    if (release.provenance.kind != u"git")
        return {};
    return textAt(member(member(*release.manifest.document, "_meta"), gitBlockKey), "commit");
}

Result<QString> currentCommit(const GitAddress &address, const Locations &locations,
                              const InstallOptions &options, const Progress &progress)
{
    TRY_ASSIGN(const ClaimedFolder work, ClaimedFolder::create(locations.staging()));
    const Fetch fetch{.locations = locations,
                      .options = options,
                      .scratch = work.path() + u"/scratch"_s,
                      .progress = progress};
    TRY(makePrivateFolder(fetch.scratch));
    TRY_ASSIGN(const GitRemote remote, GitRemote::open(address, fetch));
    return remote.commit();
}

} // namespace glovebox
