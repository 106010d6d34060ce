#include "base/files.h"
#include "host/folders.h"

namespace glovebox {

Result<> removeTree(const QString &path)
{
    if (const Result<> removed = host::removeTree(path.toStdString()); !removed)
        return fileFailure(path, messageOf(removed.error()));
    return {};
}

} // namespace glovebox
