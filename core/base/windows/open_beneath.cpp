#include "base/files.h"
#include "base/foreign_files.h"
#include "base/paths.h"

namespace glovebox {

Result<std::unique_ptr<QFile>> openBeneath(const QString &folder, const QString &relative)
{
    const QString path = resolvedPath(folder) + u'/' + relative;
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        return fileFailure(path, file->errorString());
    // Afterwards: no folder can be renamed while a file within it is open.
    if (resolvedPath(path) != path)
        return fileFailure(path, Tr::tr("it is not a regular file"));
    return file;
}

} // namespace glovebox
