#include "base/files.h"
#include "base/paths.h"
#include "model/admin_policy.h"

#include <sys/stat.h>

namespace glovebox {

constinit const QStringView AdminPolicy::file = u"/etc/glovebox/policy.json";

Result<> checkOnlyRootCanChange(const QString &path)
{
    for (const QString &each : {parentOf(path), parentOf(resolvedPath(path)), path}) {
        struct stat status{};
        if (::stat(qUtf8Printable(each), &status) != 0)
            return fileFailure(each, qt_error_string());
        if (status.st_uid != 0 || (status.st_mode & (S_IWGRP | S_IWOTH)) != 0) {
            return fail(ErrorCode::Refused, Tr::tr("Somebody other than root can change %1.").arg(each),
                        Tr::tr("Give it to root, and let nobody else write to it."));
        }
    }
    return {};
}

} // namespace glovebox
