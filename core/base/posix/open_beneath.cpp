#include "base/files.h"
#include "base/foreign_files.h"
#include "protocol/descriptor.h"

#include <fcntl.h>
#include <sys/stat.h>

namespace glovebox {

Result<std::unique_ptr<QFile>> openBeneath(const QString &folder, const QString &relative)
{
    const QString path = folder + u'/' + relative;
    Descriptor opened(::open(qUtf8Printable(folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    // Without waiting, as a pipe would have it.
    for (const QString &name : relative.split(u'/')) {
        if (opened)
            opened = Descriptor(
                ::openat(opened.get(), qUtf8Printable(name), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    }
    struct stat status{};
    if (!opened || ::fstat(opened.get(), &status) != 0)
        return fileFailure(path, qt_error_string());
    auto file = std::make_unique<QFile>();
    if (!S_ISREG(status.st_mode) || !file->open(opened.get(), QIODevice::ReadOnly, QFile::AutoCloseHandle))
        return fileFailure(path, Tr::tr("it is not a regular file"));
    static_cast<void>(opened.release());
    return file;
}

} // namespace glovebox
