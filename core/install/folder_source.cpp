#include "base/paths.h"
#include "base/std_filesystem.h"
#include "formats/folder_manifest.h"
#include "install/bundle.h"
#include "install/python/uv_command.h"
#include "install/source.h"
#include "model/tool.h"
#include "store/tree_listing.h"

namespace glovebox {
namespace {

namespace fs = std::filesystem;

/// The copy of a link must lead to the same place: within the copy if it led within the folder.
fs::path retargeted(const fs::path &link, const fs::path &folder)
{
    const fs::path reached = (link.parent_path() / fs::read_symlink(link)).lexically_normal();
    const bool inside = isWithin(fromStdPath(reached), fromStdPath(folder));
    return inside ? reached.lexically_relative(link.parent_path()) : reached;
}

/// Without its .git. Links stay links, and are never followed.
Result<> copyTree(const fs::path &source, const fs::path &target, const Progress &progress)
try {
    TRY_ASSIGN(const std::vector<fs::path> paths, pathsBeneath(source, ".git"));
    fs::create_directories(target);
    for (const fs::path &path : paths) {
        TRY(progress.carryOn());
        const fs::file_status status = fs::symlink_status(source / path);
        if (is_symlink(status)) {
            fs::create_symlink(retargeted(source / path, source), target / path);
        } else if (is_directory(status)) {
            fs::create_directory(target / path);
        } else {
            fs::copy_file(source / path, target / path);
            fs::permissions(target / path, status.permissions() & fs::perms::owner_all);
        }
    }
    return {};
} catch (const fs::filesystem_error &problem) {
    return failureOf(problem);
}

Result<Package> fetchFolder(const QString &path, const Manifest &manifest, const Fetch &fetch)
{
    if (fetch.options.link) {
        TRY_ASSIGN(Manifest own,
                   manifest.isUvProject ? UvCommand::of(manifest).startIn(path, manifest) : manifest);
        return Package{std::move(own)};
    }
    fetch.progress.report(Tr::tr("Copying"), path);
    TRY(copyTree(toStdPath(path), toStdPath(fetch.code), fetch.progress));
    TRY_ASSIGN(Manifest completed, completeBundle(manifest, fetch));
    return Package{std::move(completed)};
}

} // namespace

Result<Source> folderSource(const QString &path, const InstallOptions &options)
{
    TRY_ASSIGN(const Manifest manifest,
               options.command.isEmpty() ? manifestOfFolder(path)
                                         : manifestOfCommand(path, options.command, options.startsInFolder));
    return Source{.kind = options.link ? u"link"_s : u"folder"_s,
                  .address = path,
                  .suggestedName = toolNameFrom(manifest.name),
                  .fetch = [=](const Fetch &fetch) { return fetchFolder(path, manifest, fetch); }};
}

} // namespace glovebox
