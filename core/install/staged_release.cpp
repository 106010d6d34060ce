#include "install/staged_release.h"

#include "base/files.h"
#include "base/paths.h"
#include "install/manager_query.h"
#include "install/scan.h"
#include "model/remote_server.h"
#include "plan/runtime_finder.h"
#include "store/stored_code.h"

#include "install/release_age.h"
#include <QDateTime>
#include <QDir>

namespace glovebox {
namespace {

Result<> checkEntryPoint(const Release &release, const QString &code)
{
    const QString &entryPoint = release.manifest.entryPoint;
    if (entryPoint == u'.' || QFileInfo(release.entryPointIn(code)).isFile())
        return {};
    return fail(ErrorCode::NotFound, Tr::tr("The tool's entry point, %1, is missing.").arg(entryPoint),
                Tr::tr("Build the tool first, or correct its manifest."));
}

/// Some bundles are only a manifest around a package in node_modules.
QStringList ownPathsOf(const Release &release)
{
    return {release.packageFolder, release.entryPointIn(u"."_s).section(u'/', 0, -2)};
}

/// No cover hides anything within a copy.
Result<> checkCopyable(const QString &folder, const AdminPolicy &rules, const QString &home)
{
    for (const QString &forbidden : rules.forbiddenPaths) {
        if (isWithin(resolvedPath(forbidden), folder) && QFileInfo::exists(forbidden))
            TRY(rules.checkGrant({Grant::Kind::Read, forbidden, resolvedPath(forbidden)}));
    }
    if (isWithin(resolvedPath(home), folder)) {
        return fail(ErrorCode::Refused,
                    Tr::tr("%1 holds all of your files, so it is not copied into a tool.").arg(folder),
                    Tr::tr("Move the server into a folder of its own."));
    }
    return {};
}

/// The tool can read all of a linked folder, and no review asks about that.
Result<> checkLinkable(const QString &folder, const ProtectedPaths &protectedPaths, const QString &home)
{
    const Grant reading{Grant::Kind::Read, folder, folder};
    TRY(protectedPaths.check(reading));
    if (isWithin(home, folder) || protectedPaths.namesCredentials(reading)) {
        return fail(
            ErrorCode::Refused,
            Tr::tr("%1 cannot be linked: the tool could read all of your files, or keys.").arg(folder),
            Tr::tr("Move the server into a folder of its own."));
    }
    return {};
}

/// Whichever source has named a remote server, it is one to the administrator's rules.
Result<> checkRemote(const Package &package, const AdminPolicy &rules)
{
    if (package.manifest.command != RemoteServer::program)
        return {};
    if (!package.isManifestAlone) {
        return fail(ErrorCode::Refused, Tr::tr("A package cannot pass for a remote server."),
                    Tr::tr("Write it as remote:https://HOST/PATH."));
    }
    return rules.checkSource(u"remote"_s, u"remote:"_s + package.manifest.arguments.value(0));
}

} // namespace

Result<StagedRelease> StagedRelease::fetch(const Store &store, const Source &source,
                                           const InstallOptions &options, const QString &sha256,
                                           const Progress &progress)
{
    const Locations &locations = store.locations();
    TRY_ASSIGN(const ProtectedPaths protectedPaths, store.protectedPaths());
    TRY(protectedPaths.rules().checkSource(source.kind, source.address));
    if (const QString path = source.kind == u"oci-archive" ? source.address.section(u':', 1) : source.address;
        isAbsolute(path))
        TRY(protectedPaths.rules().checkGrant({Grant::Kind::Read, path, resolvedPath(path)}));
    if (options.link)
        TRY(checkLinkable(source.address, protectedPaths, locations.home));
    else if (source.kind == u"folder")
        TRY(checkCopyable(source.address, protectedPaths.rules(), locations.home));

    store.sweep();
    TRY_ASSIGN(ClaimedFolder folder, ClaimedFolder::create(locations.staging()));
    StagedRelease staged(std::move(folder));
    const Fetch fetch{locations, options, sha256, staged.code(), staged.m_folder.path() + u"/scratch"_s,
                      progress};
    TRY(makePrivateFolder(fetch.scratch));
    TRY_ASSIGN(const Package package, fetchOldEnough(source, fetch, protectedPaths.rules()));
    TRY(checkRemote(package, protectedPaths.rules()));

    Release &release = staged.m_release = {.source = source.address,
                                           .options = options,
                                           .provenance = package.provenance,
                                           .installedAt = formatTime(QDateTime::currentMSecsSinceEpoch()),
                                           .packageFolder = package.folder,
                                           .manifest = package.manifest,
                                           .image = package.image};
    TRY(checkContainerOptions(release));
    release.provenance.kind = source.kind;
    // Without the tokens that they were written with.
    if (!options.headers.isEmpty())
        release.options.headers = release.manifest.arguments.mid(1);
    const QString code = options.link ? source.address : staged.code();
    TRY(checkEntryPoint(release, code));
    TRY_ASSIGN(release.runtime, runtimeOf(release, code, locations));
    TRY(staged.takeDigest(sha256, progress));
    TRY(protectedPaths.rules().checkPackage(release.source, release.provenance));
    staged.shareLayers(store);

    // A linked folder has no listing, and so no findings: what it holds today says nothing of what will run.
    progress.report(Tr::tr("Scanning"), Tr::tr("Looking through its code"));
    const QStringList own = package.ownPaths.isEmpty() ? ownPathsOf(release) : package.ownPaths;
    TRY_ASSIGN(release.findings, scan(code, staged.m_listing, own, progress));
    return staged;
}

Result<> StagedRelease::takeDigest(const QString &expected, const Progress &progress)
{
    if (m_release.isLinked()) {
        if (expected.isEmpty())
            return {};
        return fail(ErrorCode::InvalidInput,
                    Tr::tr("A linked folder has no digest, as it changes with every build."),
                    Tr::tr("Leave out either --sha256 or --link."));
    }
    progress.report(Tr::tr("Checking"), Tr::tr("Computing the digest of its files"));
    TRY_ASSIGN(m_listing, TreeListing::of(code(), [&] { return progress.carryOn(); }));
    m_release.digest = m_listing.digest;
    if (m_release.provenance.artifactDigest.isEmpty()) {
        TRY_ASSIGN(m_release.provenance.pinned, checkDigest(m_release.source, m_listing.digest, expected));
    }
    return {};
}

void StagedRelease::shareWith(const Release &other, const Locations &locations) const
{
    if (!other.isLinked() && other.digest != m_release.digest)
        StoredCode(other.codeFolder(locations)).shareWith(code(), m_listing);
}

void StagedRelease::shareLayers(const Store &store) const
{
    const QStringList own = m_release.image.value_or(Image()).layers;
    Release closest;
    qsizetype most = 0;
    for (const QString &name : own.isEmpty() ? QStringList() : store.names()) {
        const Tool other = store.load(name).value_or(Tool());
        const QStringList theirs = other.image.value_or(Image()).layers;
        if (const qsizetype common = std::ranges::mismatch(own, theirs).in1 - own.begin(); common > most) {
            most = common;
            closest = other.release();
        }
    }
    if (most == 0)
        return;
    shareWith(closest, store.locations());
    // A new link changes a file's metadata, which would cost that tool a slow start.
    static_cast<void>(StoredCode(closest.codeFolder(store.locations())).check());
}

Result<std::optional<FolderLock>> StagedRelease::moveInto(const Store &store) const
{
    if (m_release.isLinked())
        return std::nullopt;
    return store.addCode(code(), m_listing);
}

Result<Runtime> runtimeOf(const Release &release, const QString &code, const Locations &locations,
                          const QString &program)
{
    if (release.provenance.kind == u"builtin")
        return Runtime{.name = u"Glovebox"_s, .command = {u"glovebox-runner"_s}};
    if (release.image && !release.isRemote())
        return Runtime{.name = u"image"_s, .command = {release.manifest.command}};
    if (release.isRemote())
        return Runtime{.name = u"Glovebox"_s, .command = {RemoteServer::program.toString()}};
    // A package may not pick its program from among the user's files. The user may.
    const QString &command = release.manifest.command;
    const bool isUsersChoice = !release.options.command.isEmpty() && !command.startsWith(u"${__dirname}");
    const QString package = isUsersChoice ? QString() : QDir::cleanPath(code + u'/' + release.packageFolder);
    return RuntimeFinder(locationsFor(release.options.manager, locations), package).find(command, program);
}

} // namespace glovebox
