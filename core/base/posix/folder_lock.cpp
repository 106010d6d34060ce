#include "base/folder_lock.h"

#include "base/files.h"
#include "protocol/posix/system_error.h"

#include <fcntl.h>
#include <sys/file.h>

namespace glovebox {
namespace {

Result<Descriptor> lock(const QString &folder, int operation)
{
    Descriptor opened(::open(qUtf8Printable(folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!opened || retrying([&] { return ::flock(opened.get(), operation); }) < 0)
        return fileFailure(folder, qt_error_string());
    return opened;
}

} // namespace

Result<FolderLock> FolderLock::acquire(const QString &folder)
{
    TRY_ASSIGN(Descriptor locked, lock(folder, LOCK_EX));
    return FolderLock(std::move(locked));
}

Result<FolderLock> FolderLock::share(const QString &folder)
{
    TRY_ASSIGN(Descriptor locked, lock(folder, LOCK_SH));
    return FolderLock(std::move(locked));
}

std::optional<FolderLock> FolderLock::tryAcquire(const QString &folder)
{
    Result<Descriptor> locked = lock(folder, LOCK_EX | LOCK_NB);
    return locked ? std::optional(FolderLock(std::move(*locked))) : std::nullopt;
}

} // namespace glovebox
