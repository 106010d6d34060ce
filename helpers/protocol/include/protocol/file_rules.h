#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace glovebox {

/// What a name in a grant means, from the least protected to the most.
enum class NameClass : std::uint8_t {
    Ordinary,
    RunsLater,   ///< It can be read, and not changed.
    GitSettings, ///< The same, and it reads without its credentials.
    Key,         ///< It reads as empty, and cannot be changed.
};

/// A class, for all that lies at or beneath a name.
struct NameRule {
    NameClass kind = NameClass::Key;
    /// Either an absolute path, or names between slashes that match at any depth. There, "*" stands for any
    /// part of a name and "**" for any folders.
    std::string pattern;

    bool operator==(const NameRule &) const = default;
};

struct FileGrant {
    enum class Shape : std::uint8_t { Folder, File, GitFolder };

    std::string path;
    std::string source; ///< On the host.
    Shape shape = Shape::Folder;
    bool writable = false;

    bool operator==(const FileGrant &) const = default;
};

/// What the rules say of one path.
struct Ruling {
    const FileGrant *grant = nullptr; ///< The innermost that holds it, if one does.
    NameClass kind = NameClass::Ordinary;
    std::size_t length = 0; ///< Of the start of the path that has that class.

    [[nodiscard]] bool allowsChange() const
    {
        return grant && grant->writable && kind == NameClass::Ordinary;
    }
};

/// Decides the files in a run's grants by their names. Paths are absolute, and have no links, "." or "..".
/// Names are compared as a file system that ignores case would compare them.
struct FileRules {
    std::vector<FileGrant> grants;
    std::vector<NameRule> names;
    /// Patterns of names that no rule applies to. One with a slash excepts its first name on the way to its
    /// second.
    std::vector<std::string> exceptions;
    std::vector<std::string> gitWrites; ///< Patterns of all that may be changed in a granted git folder.

    /// A name that is part of the grant's own path was granted by name, and does not count.
    [[nodiscard]] Ruling judge(std::string_view path) const;
    /// Whether a symlink at `path` could put a name that runs later beneath it.
    [[nodiscard]] bool leadsToWhatRunsLater(std::string_view path) const;
    /// Whether git writes that for commits and branches. `relative` starts in a git folder.
    [[nodiscard]] bool isWrittenByGit(std::string_view relative) const;

    enum class IndexRole : std::uint8_t {
        None,
        Draft, ///< git writes it, and then renames it.
        Final,
    };
    /// Whether that is an index in a granted git folder, or rerere's list of paths, which git believes as
    /// well.
    [[nodiscard]] IndexRole indexRoleOf(std::string_view path) const;

    bool operator==(const FileRules &) const = default;
};

/// What ext4, APFS and their like take for plain letters where they ignore case.
inline constexpr auto caseFoldings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\u017f", "s"},
    {"\u212a", "k"},
    {"\u00df", "ss"},
    {"\u1e9e", "ss"},
    {"\ufb00", "ff"},
    {"\ufb01", "fi"},
    {"\ufb02", "fl"},
    {"\ufb03", "ffi"},
    {"\ufb04", "ffl"},
    {"\ufb05", "st"},
    {"\ufb06", "st"},
    {"\u0131", "i"},
    {"\u0130", "i"},
});

/// Whether a file system that ignores case would take this one name for ".git".
bool namesGitFolder(std::string_view name);

/// True also if the two are the same.
bool liesWithin(std::string_view path, std::string_view folder);

} // namespace glovebox
