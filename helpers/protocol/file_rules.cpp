#include "protocol/file_rules.h"

#include <algorithm>
#include <array>
#include <span>
#include <tuple>

namespace glovebox {
namespace {

using Names = std::span<const std::string_view>;

char lowerCase(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// The length of the code point at the start of `text` if Unicode calls it ignorable by default, else zero.
std::size_t ignorableAt(std::string_view text)
{
    constexpr auto ranges = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"\xc2\xad", "\xc2\xad"},
        {"\xcd\x8f", "\xcd\x8f"},
        {"\xd8\x9c", "\xd8\x9c"},
        {"\xe1\x85\x9f", "\xe1\x85\xa0"},
        {"\xe1\x9e\xb4", "\xe1\x9e\xb5"},
        {"\xe1\xa0\x8b", "\xe1\xa0\x8f"},
        {"\xe2\x80\x8b", "\xe2\x80\x8f"},
        {"\xe2\x80\xaa", "\xe2\x80\xae"}, // NOLINT(misc-misleading-bidirectional)
        {"\xe2\x81\xa0", "\xe2\x81\xaf"},
        {"\xe3\x85\xa4", "\xe3\x85\xa4"},
        {"\xef\xb8\x80", "\xef\xb8\x8f"},
        {"\xef\xbb\xbf", "\xef\xbb\xbf"},
        {"\xef\xbe\xa0", "\xef\xbe\xa0"},
        {"\xef\xbf\xb0", "\xef\xbf\xb8"},
        {"\xf0\x9b\xb2\xa0", "\xf0\x9b\xb2\xa3"},
        {"\xf0\x9d\x85\xb3", "\xf0\x9d\x85\xba"},
        {"\xf3\xa0\x80\x80", "\xf3\xa0\xbf\xbf"},
    });
    for (const auto &[first, last] : ranges) {
        const std::string_view point = text.substr(0, first.size());
        const auto continues = [](char c) { return (static_cast<unsigned char>(c) & 0xc0) == 0x80; };
        if (point.size() == first.size() && point >= first && point <= last
            && std::ranges::all_of(point.substr(1), continues))
            return point.size();
    }
    return 0;
}

/// It keeps the slashes, and the capitals of ASCII.
std::string folded(std::string_view path)
{
    std::string plain;
    while (!path.empty()) {
        std::size_t length = 1;
        std::string_view spelling = path.substr(0, 1);
        if (static_cast<unsigned char>(path.front()) >= 0x80) {
            const auto *folding = std::ranges::find_if(
                caseFoldings, [&](const auto &each) { return path.starts_with(each.first); });
            if (folding != caseFoldings.end())
                std::tie(length, spelling) = std::pair(folding->first.size(), folding->second);
            else if (const std::size_t ignorable = ignorableAt(path))
                std::tie(length, spelling) = std::pair(ignorable, std::string_view());
        }
        plain += spelling;
        path.remove_prefix(length);
    }
    return plain;
}

/// Those of an absolute path. FAT drops the dots and spaces at the end of each.
std::vector<std::string_view> namesIn(std::string_view path)
{
    std::vector<std::string_view> names;
    while (!path.empty()) {
        const std::string_view name = path.substr(1, path.find('/', 1) - 1);
        names.push_back(name.substr(0, name.find_last_not_of(". ") + 1));
        path.remove_prefix(name.size() + 1);
    }
    return names;
}

bool isSameName(std::string_view one, std::string_view other)
{
    return std::ranges::equal(one, other, {}, lowerCase, lowerCase);
}

/// `pattern` has at most one star.
bool matchesName(std::string_view pattern, std::string_view name)
{
    const std::size_t star = pattern.find('*');
    if (star == std::string_view::npos)
        return isSameName(pattern, name);
    const std::string_view tail = pattern.substr(star + 1);
    return name.size() >= star + tail.size() && isSameName(pattern.substr(0, star), name.substr(0, star))
           && isSameName(tail, name.substr(name.size() - tail.size()));
}

enum class Anchor : std::uint8_t { End, BothEnds };

bool matches(std::string_view pattern, Names names, Anchor anchor)
{
    if (pattern.empty())
        return anchor == Anchor::End || names.empty();
    const std::size_t slash = pattern.rfind('/');
    const std::string_view last = pattern.substr(slash + 1);
    const std::string_view rest = pattern.substr(0, slash == std::string_view::npos ? 0 : slash);
    if (last != "**")
        return !names.empty() && matchesName(last, names.back())
               && matches(rest, names.first(names.size() - 1), anchor);
    for (std::size_t count = 0; count <= names.size(); ++count) {
        if (matches(rest, names.first(count), anchor))
            return true;
    }
    return false;
}

/// Whether the last of `names` is what the rule is about.
bool endsAt(const NameRule &rule, Names names)
{
    // Each name of each path meets every rule, and its last letter settles nearly all of that.
    const char last = rule.pattern.empty() ? '*' : rule.pattern.back();
    if (!names.empty() && !names.back().empty() && last >= 'a' && last <= 'z'
        && last != lowerCase(names.back().back()))
        return false;
    if (!rule.pattern.starts_with('/'))
        return matches(rule.pattern, names, Anchor::End);
    return std::ranges::count(rule.pattern, '/') == std::ssize(names)
           && std::ranges::equal(namesIn(folded(rule.pattern)), names, isSameName);
}

/// `next` is the name that follows them in the path, if one does.
NameClass classOfLast(const FileRules &rules, Names names, std::string_view next)
{
    // It would make a repository of any folder. By its exact name, as "head" is a common one.
    NameClass kind = names.back() == "HEAD" ? NameClass::RunsLater : NameClass::Ordinary;
    const auto isExcepted = [&] {
        const std::array both{names.back(), next};
        return std::ranges::any_of(rules.exceptions, [&](const std::string &each) {
            return matches(each, Names(both).first(each.find('/') == std::string::npos ? 1 : 2),
                           Anchor::BothEnds);
        });
    };
    for (const NameRule &rule : rules.names) {
        if (rule.kind > kind && endsAt(rule, names) && (rule.pattern.starts_with('/') || !isExcepted()))
            kind = rule.kind;
    }
    return kind;
}

NameClass classInGitFolder(const FileRules &rules, std::string_view relative, std::string_view lastName)
{
    if (rules.isWrittenByGit(relative))
        return NameClass::Ordinary;
    return matchesName("config*", lastName) ? NameClass::GitSettings : NameClass::RunsLater;
}

/// A linked worktree keeps its own HEAD, index and logs there.
Names withoutWorktree(Names names)
{
    return names.size() > 2 && isSameName(names[0], "worktrees") ? names.subspan(2) : names;
}

/// Whether it would help to make a repository of a folder within a git folder. That takes a HEAD, which only
/// a remote has any need of, and objects.
bool beginsRepository(Names names)
{
    const auto has = [&](std::string_view name) {
        return std::ranges::any_of(names, [&](std::string_view each) { return isSameName(each, name); });
    };
    if (has(".git"))
        return true;
    if (matches("refs/remotes/**", names, Anchor::BothEnds)
        || matches("logs/refs/remotes/**", names, Anchor::BothEnds))
        return has("objects") || has("commondir");
    return names.size() > 1 && names.back() == "HEAD" && !matches("logs/HEAD", names, Anchor::BothEnds);
}

} // namespace

bool namesGitFolder(std::string_view name)
{
    const std::string plain = '/' + folded(name);
    const std::vector<std::string_view> all = namesIn(plain);
    return all.size() == 1 && isSameName(all.front(), ".git");
}

bool liesWithin(std::string_view path, std::string_view folder)
{
    return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
}

Ruling FileRules::judge(std::string_view path) const
{
    Ruling ruling;
    for (const FileGrant &grant : grants) {
        const bool holdsIt =
            grant.shape == FileGrant::Shape::File ? path == grant.path : liesWithin(path, grant.path);
        if (holdsIt && (!ruling.grant || grant.path.size() >= ruling.grant->path.size()))
            ruling.grant = &grant;
    }
    if (!ruling.grant)
        return ruling;

    const std::string plain = folded(path);
    const std::vector<std::string_view> all = namesIn(plain);
    std::size_t end = ruling.grant->path.size();
    const bool isGits = ruling.grant->shape == FileGrant::Shape::GitFolder;
    if (isGits) {
        ruling.kind = classInGitFolder(*this, path.substr(std::min(end + 1, path.size())), all.back());
        ruling.length = path.size();
        // A branch may have any name.
        if (ruling.kind == NameClass::Ordinary)
            return ruling;
    }
    for (auto depth = static_cast<std::size_t>(std::ranges::count(ruling.grant->path, '/'));
         depth < all.size(); ++depth) {
        end = std::min(path.find('/', end + 1), path.size());
        const std::string_view next = depth + 1 < all.size() ? all[depth + 1] : std::string_view();
        if (const NameClass kind = classOfLast(*this, Names(all).first(depth + 1), next); kind > ruling.kind)
            ruling = {ruling.grant, kind, end};
    }
    return ruling;
}

bool FileRules::leadsToWhatRunsLater(std::string_view path) const
{
    const std::string plain = folded(path);
    const std::vector<std::string_view> all = namesIn(plain);
    for (const NameRule &rule : names) {
        for (std::size_t slash = 0; rule.kind == NameClass::RunsLater
                                    && (slash = rule.pattern.find('/', slash + 1)) != std::string::npos;) {
            if (endsAt({rule.kind, rule.pattern.substr(0, slash)}, all))
                return true;
        }
    }
    return false;
}

bool FileRules::isWrittenByGit(std::string_view relative) const
{
    if (relative.ends_with(".lock"))
        relative.remove_suffix(std::string_view(".lock").size());
    const std::string plain = '/' + folded(relative);
    const std::vector<std::string_view> all = namesIn(plain);
    const Names own = withoutWorktree(all);
    return std::ranges::any_of(gitWrites,
                               [&](const std::string &each) { return matches(each, own, Anchor::BothEnds); })
           // These would have git take objects from elsewhere.
           && !matches("objects/info/*alternates", own, Anchor::BothEnds) && !beginsRepository(own);
}

FileRules::IndexRole FileRules::indexRoleOf(std::string_view path) const
{
    const FileGrant *grant = judge(path).grant;
    if (!grant || grant->shape != FileGrant::Shape::GitFolder)
        return IndexRole::None;
    const std::string plain = folded(path.substr(grant->path.size()));
    const std::vector<std::string_view> all = namesIn(plain);
    const Names own = withoutWorktree(all);
    const auto is = [&](std::string_view pattern) {
        return !own.empty() && matchesName(pattern, own.front());
    };
    if (!is("index*") && !is("next-index*") && !is("sharedindex*") && !is("MERGE_RR*"))
        return IndexRole::None;
    return is("*.lock") || is("sharedindex_*") ? IndexRole::Draft : IndexRole::Final;
}

} // namespace glovebox
