#include "base/files.h"
#include <cstdio>

namespace glovebox {

Result<> renamePath(const QString &from, const QString &to)
{
    if (std::rename(from.toUtf8().constData(), to.toUtf8().constData()) != 0)
        return fileFailure(from, qt_error_string(errno));
    return {};
}

} // namespace glovebox
