#include "base/files.h"
#include "base/paths.h"
#include "protocol/windows/system.h"
#include <QDir>

namespace glovebox {

Result<> renamePath(const QString &from, const QString &to)
{
    if (presenceOf(from) == Presence::Folder && presenceOf(to) == Presence::Folder)
        QDir().rmdir(to); // Only if it is empty.
    DWORD error = 0;
    const auto move = [&] {
        const bool moved =
            ::MoveFileExW(from.toStdWString().c_str(), to.toStdWString().c_str(), MOVEFILE_REPLACE_EXISTING)
            != 0;
        error = ::GetLastError();
        return moved;
    };
    if (!whileInUse(move, [&] { return error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION; }))
        return fileFailure(from, qt_error_string(static_cast<int>(error)));
    return {};
}

} // namespace glovebox
