#include "runner/result_files.h"

#include "base/files.h"
#include "base/paths.h"

#include "base/std_filesystem.h"
#include <filesystem>

namespace glovebox {

ResultFiles ResultFiles::collect(const QString &workspace)
{
    namespace fs = std::filesystem;
    constexpr int maxEntries = 100;
    const QString folder = workspace + u"/results"_s;
    if (presenceOf(folder) == Presence::Link)
        return {.skipped = {{u"."_s, "link"}}};

    ResultFiles found;
    qint64 room = maxBytes;
    int entries = 0;
    std::error_code problem;
    for (fs::recursive_directory_iterator walk(toStdPath(folder),
                                               fs::directory_options::skip_permission_denied, problem);
         !problem && walk != fs::end(walk); walk.increment(problem)) {
        const QString path = fromStdPath(walk->path());
        const QString name = path.sliced(folder.size() + 1);
        const fs::file_status status = walk->symlink_status(problem);
        if (++entries > maxEntries || found.files.size() == maxFiles) {
            found.skipped.append({name, "too-many"});
            break;
        }
        // A name that is not UTF-8 would come back as another, which may be a link's.
        if (toStdPath(path) != walk->path()) {
            walk.disable_recursion_pending();
            found.skipped.append({name, "unreadable"});
        } else if (presenceOf(path) == Presence::Link) {
            // Not by `status`, which takes a junction on Windows for a folder.
            walk.disable_recursion_pending();
            found.skipped.append({name, "link"});
        } else if (is_directory(status)) {
            continue;
        } else if (!is_regular_file(status)) {
            found.skipped.append({name, "special-file"});
        } else if (std::cmp_greater(walk->file_size(problem), room)) {
            found.skipped.append({name, "too-large"});
        } else if (const Result<QByteArray> content = readFile(path, room)) {
            found.files.append({name, *content});
            room -= content->size();
        } else {
            found.skipped.append({name, "unreadable"});
        }
    }
    return found;
}

} // namespace glovebox
