#include "base/files.h"
#include "base/posix/folder_reader.h"

#include <QUuid>

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

namespace glovebox {
namespace {

constexpr int maxOpenFolders = 64;

/// Empties `folder`, and tells whether it got anywhere. A folder that lies too deep is moved up into `top`,
/// where a later pass finds it.
bool empty(FolderReader &folder, int top, int depth)
{
    bool progressed = false;
    while (const char *name = folder.next()) {
        if (::unlinkat(folder.descriptor(), name, 0) == 0) {
            progressed = true;
            continue;
        }
        std::optional<FolderReader> inner = FolderReader::forceOpen(folder.descriptor(), name);
        if (!inner)
            continue;
        if (depth == maxOpenFolders) {
            progressed |=
                ::renameat(folder.descriptor(), name, top, QUuid::createUuid().toByteArray().constData())
                == 0;
        } else {
            progressed |= empty(*inner, top, depth + 1);
            progressed |= ::unlinkat(folder.descriptor(), name, AT_REMOVEDIR) == 0;
        }
    }
    return progressed;
}

} // namespace

Result<> removeTree(const QString &path)
{
    const QByteArray name = path.toUtf8();
    while (::rmdir(name.constData()) != 0 && errno != ENOENT) {
        const QString reason = qt_error_string();
        std::optional<FolderReader> top = FolderReader::forceOpen(AT_FDCWD, name.constData());
        if (!top || !empty(*top, top->descriptor(), 0))
            return fileFailure(path, reason);
    }
    return {};
}

} // namespace glovebox
