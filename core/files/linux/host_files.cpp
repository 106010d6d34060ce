#include "files/host_files.h"

#include "protocol/linux/file_state.h"
#include "protocol/posix/descriptor.h"

#include <QFile>

#include <fcntl.h>
#include <linux/openat2.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/syscall.h>

namespace glovebox::host_files {
namespace {

using journal::State;

constexpr int plainly = O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;

/// A name in a folder that was reached without links.
struct Place {
    explicit Place(const std::string &path)
        : leaf(path.substr(path.rfind('/') + 1))
    {
        open_how how{.flags = O_PATH | O_DIRECTORY | O_CLOEXEC, .resolve = RESOLVE_NO_SYMLINKS};
        const std::string above = path.substr(0, path.size() - leaf.size());
        folder.reset(static_cast<int>(::syscall(SYS_openat2, AT_FDCWD, above.c_str(), &how, sizeof how)));
    }

    [[nodiscard]] Descriptor open(int flags) const
    {
        return Descriptor(::openat(folder.get(), leaf.c_str(), flags | plainly, 0600));
    }

    std::string leaf;
    Descriptor folder;
};

Result<> worked(bool itDid)
{
    return itDid ? Result<>() : fail(ErrorCode::System, qt_error_string(errno), {});
}

Result<> fill(const Descriptor &file, const Change &change)
{
    if (file.get() < 0)
        return worked(false);
    const Descriptor copy(::open(QFile::encodeName(change.copy).constData(), O_RDONLY | O_CLOEXEC));
    TRY(worked(static_cast<bool>(copy)));
    for (off_t done = 0; done < change.before.size;)
        TRY(worked(
            ::sendfile(file.get(), copy.get(), &done, static_cast<std::size_t>(change.before.size - done))
            > 0));
    TRY(worked(::ftruncate(file.get(), change.before.size) == 0 && ::fsync(file.get()) == 0));
    // Only its owner may, and then the tool has not either.
    ::fchmod(file.get(), change.before.mode);
    return {};
}

Result<> restoreFile(const Place &place, const Change &change)
{
    // In place, so that it keeps its owner, its ACL and its readers. Not if that would change another name's
    // file.
    struct stat status{};
    if (const Descriptor file = place.open(O_WRONLY);
        file && ::fstat(file.get(), &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink == 1)
        return fill(file, change);

    const int folder = place.folder.get();
    const std::string temporary = ".glovebox-" + change.id().toStdString() + ".tmp";
    ::unlinkat(folder, temporary.c_str(), 0); // An undo that was killed has left it.
    const Descriptor file(::openat(folder, temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | plainly, 0600));
    const Result<> restored = fill(file, change).and_then([&] {
        return worked(::renameat(folder, temporary.c_str(), folder, place.leaf.c_str()) == 0);
    });
    if (file && !restored)
        ::unlinkat(folder, temporary.c_str(), 0);
    return restored;
}

Result<> restoreFolder(const Place &place, unsigned mode)
{
    TRY(worked(::mkdirat(place.folder.get(), place.leaf.c_str(), 0700) == 0 || errno == EEXIST));
    return worked(::fchmodat(place.folder.get(), place.leaf.c_str(), mode, AT_SYMLINK_NOFOLLOW) == 0);
}

} // namespace

State stateOf(const std::string &path)
{
    const Place place(path);
    if (!place.folder)
        return {errno == EACCES ? State::Type::Other : State::Type::Absent};
    return journal::stateAt(place.folder.get(), place.leaf);
}

bool isTouchedAfter(const std::string &path, qint64 millis)
{
    const Place place(path);
    struct stat status{};
    if (!place.folder || ::fstatat(place.folder.get(), place.leaf.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0)
        return errno != ENOENT;
    return status.st_ctim.tv_sec > millis / 1000;
}

std::optional<QByteArray> contentOf(const std::string &path, qint64 maxBytes)
{
    const Descriptor opened = Place(path).open(O_RDONLY);
    QFile file;
    if (!opened || !file.open(opened.get(), QIODevice::ReadOnly) || file.isSequential()
        || file.size() > maxBytes)
        return std::nullopt;
    return file.read(std::min(file.size(), maxBytes));
}

Result<> takeBack(const Change &change)
{
    const Place place(change.path);
    TRY(worked(static_cast<bool>(place.folder)));
    const int folder = place.folder.get();
    if (change.action == Change::Action::Renamed) {
        const Place from(change.from);
        return worked(
            from.folder
            && ::renameat2(folder, place.leaf.c_str(), from.folder.get(), from.leaf.c_str(), RENAME_NOREPLACE)
                   == 0);
    }

    const State::Type now = journal::stateAt(folder, place.leaf).type;
    const State::Type wanted = change.before.type;
    const bool isInTheWay = now != State::Type::Absent && (now != wanted || now == State::Type::Link);
    if (isInTheWay)
        TRY(worked(::unlinkat(folder, place.leaf.c_str(), now == State::Type::Folder ? AT_REMOVEDIR : 0)
                   == 0));
    switch (wanted) {
    case State::Type::File:
        return restoreFile(place, change);
    case State::Type::Folder:
        return restoreFolder(place, change.before.mode);
    case State::Type::Link:
        return worked(
            ::symlinkat(journal::unescaped(change.before.target).c_str(), folder, place.leaf.c_str()) == 0);
    default:
        return {};
    }
}

} // namespace glovebox::host_files
