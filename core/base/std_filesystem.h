#pragma once

#include <QString>
#include <filesystem>

namespace glovebox {

// On Windows, GCC's std::filesystem takes a std::string for Latin-1, and a link for what it leads to.

std::filesystem::path toStdPath(const QString &path);
/// With forward slashes.
QString fromStdPath(const std::filesystem::path &path);

/// What `walk` is at, where a link counts as a link and is not entered.
std::filesystem::file_status statusAt(std::filesystem::recursive_directory_iterator &walk);

} // namespace glovebox
