#include "base/files.h"
#include "base/paths.h"
#include "protocol/windows/system.h"
#include <QDir>

namespace glovebox {

Result<> renamePath(const QString &from, const QString &to)
{
    constexpr int mostTries = 100;
    if (presenceOf(from) == Presence::Folder && presenceOf(to) == Presence::Folder)
        QDir().rmdir(to); // Only if it is empty.
    for (int tries = 1;; ++tries) {
        if (::MoveFileExW(from.toStdWString().c_str(), to.toStdWString().c_str(), MOVEFILE_REPLACE_EXISTING))
            return {};
        // Windows refuses for as long as somebody is reading either.
        const DWORD error = ::GetLastError();
        if ((error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION) || tries == mostTries)
            return fileFailure(from, qt_error_string(static_cast<int>(error)).remove(u'.'));
        ::Sleep(10);
    }
}

} // namespace glovebox
