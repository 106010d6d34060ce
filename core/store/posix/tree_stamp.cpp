#include "base/posix/folder_reader.h"
#include "base/posix/variants.h"
#include "store/tree_listing.h"

#include <QThread>
#include <atomic>
#include <deque>
#include <fcntl.h>
#include <future>
#include <sys/stat.h>

namespace glovebox {
namespace {

/// No program can set the time of a file's last change of status, so every write and rename shows in it.
quint64 stampOfEntry(std::string_view name, const struct stat &status)
{
    const std::hash<std::string_view> hash;
    const timespec changed = variants::timeOfLastChange(status);
    const std::array<quint64, 6> facts{hash(name),
                                       status.st_ino,
                                       status.st_mode,
                                       static_cast<quint64>(status.st_size),
                                       static_cast<quint64>(changed.tv_sec),
                                       static_cast<quint64>(changed.tv_nsec)};
    return hash({reinterpret_cast<const char *>(facts.data()), sizeof facts});
}

/// A sum, so that the order in which entries are listed does not matter. `descend` gives a subfolder's part
/// of it.
template<typename Descend>
std::optional<quint64> stampOfEntries(int parent, const char *name, const Descend &descend)
{
    std::optional<FolderReader> folder = FolderReader::open(parent, name);
    if (!folder)
        return std::nullopt;
    quint64 sum = 0;
    while (const char *entry = folder->next()) {
        struct stat status{};
        if (::fstatat(folder->descriptor(), entry, &status, AT_SYMLINK_NOFOLLOW) != 0)
            return std::nullopt;
        const std::optional<quint64> inside =
            S_ISDIR(status.st_mode) ? descend(folder->descriptor(), entry) : 0;
        if (!inside)
            return std::nullopt;
        sum += stampOfEntry(entry, status) + *inside;
    }
    return sum;
}

std::optional<quint64> stampOfFolder(int parent, const char *name)
{
    return stampOfEntries(parent, name, stampOfFolder);
}

/// Every start waits for this, and a package has files by the thousand. So several threads take folders in
/// turn.
std::optional<quint64> stampOfFolders(const std::deque<std::string> &folders)
{
    constexpr int mostThreads = 4;
    std::atomic<std::size_t> next = 0;
    std::atomic<quint64> sum = 0;
    std::atomic<bool> isWhole = true;
    const auto work = [&] {
        for (std::size_t index = next++; index < folders.size(); index = next++) {
            if (const std::optional<quint64> stamp = stampOfFolder(AT_FDCWD, folders[index].c_str()))
                sum += *stamp;
            else
                isWhole = false;
        }
    };
    std::vector<std::future<void>> helpers(
        folders.empty() ? 0 : std::min(QThread::idealThreadCount(), mostThreads) - 1);
    std::ranges::generate(helpers, [&] { return std::async(work); });
    work();
    std::ranges::for_each(helpers, &std::future<void>::wait);
    return isWhole ? std::optional(sum.load()) : std::nullopt;
}

} // namespace

std::optional<quint64> stampOfTree(const QString &folder)
{
    constexpr std::size_t enoughToShare = 32;
    quint64 sum = 0;
    std::deque<std::string> pending{folder.toStdString()};
    for (; !pending.empty() && pending.size() < enoughToShare; pending.pop_front()) {
        const std::string &path = pending.front();
        const auto postpone = [&](int /*parent*/, const char *name) {
            pending.push_back(path + '/' + name);
            return std::optional<quint64>(0);
        };
        const std::optional<quint64> stamp = stampOfEntries(AT_FDCWD, path.c_str(), postpone);
        if (!stamp)
            return std::nullopt;
        sum += *stamp;
    }
    const std::optional<quint64> rest = stampOfFolders(pending);
    return rest ? std::optional(sum + *rest) : std::nullopt;
}

} // namespace glovebox
