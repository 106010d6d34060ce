#include "base/std_filesystem.h"
#include "base/paths.h"

namespace glovebox {

std::filesystem::path toStdPath(const QString &path)
{
    const QByteArray bytes = path.toUtf8();
    return std::u8string(bytes.begin(), bytes.end());
}

QString fromStdPath(const std::filesystem::path &path)
{
    const std::u8string bytes = path.generic_u8string();
    return QString::fromUtf8(bytes.data(), std::ssize(bytes));
}

std::filesystem::file_status statusAt(std::filesystem::recursive_directory_iterator &walk)
{
    if (thisSystem() != System::Windows || presenceOf(fromStdPath(walk->path())) != Presence::Link)
        return walk->symlink_status();
    walk.disable_recursion_pending();
    return std::filesystem::file_status(std::filesystem::file_type::symlink);
}

} // namespace glovebox
