// The format is that of gitformat-index(5), versions 2 to 4.

#include "protocol/git_index.h"

#include "protocol/file_rules.h"

#include <algorithm>
#include <optional>

namespace glovebox {
namespace {

constexpr std::size_t headerSize = 12;

std::size_t bigEndian(std::string_view bytes)
{
    std::size_t number = 0;
    for (const char byte : bytes)
        number = number << 8 | static_cast<unsigned char>(byte);
    return number;
}

/// An entry that replaces one of a shared index has no path, and that of a sparse folder ends in a slash.
bool staysInWorkTree(std::string_view path)
{
    while (!path.empty()) {
        const std::string_view name = path.substr(0, path.find('/'));
        if (name.empty() || name == "." || name == ".." || namesGitFolder(name))
            return false;
        path.remove_prefix(std::min(name.size() + 1, path.size()));
    }
    return true;
}

class EntryReader {
public:
    EntryReader(std::string_view entries, std::size_t version, std::size_t hashSize)
        : m_rest(entries)
        , m_sharesPrefixes(version == 4)
        , m_flagsAt(40 + hashSize)
    {
    }

    /// Its path, unless it is malformed.
    std::optional<std::string_view> next()
    {
        constexpr std::size_t hasMoreFlags = 0x4000;
        constexpr std::size_t lengthBits = 0xfff;
        constexpr std::size_t longest = 4096;
        if (m_rest.size() < m_flagsAt + 4)
            return std::nullopt;
        const std::size_t flags = bigEndian(m_rest.substr(m_flagsAt, 2));
        std::size_t at = m_flagsAt + ((flags & hasMoreFlags) != 0 ? 4 : 2);
        const std::size_t dropped = m_sharesPrefixes ? readNumber(at) : m_path.size();
        const std::size_t end = m_rest.find('\0', at);
        if (dropped > m_path.size() || end == std::string_view::npos)
            return std::nullopt;
        m_path.resize(m_path.size() - dropped);
        m_path += m_rest.substr(at, end - at);
        const std::size_t size = m_sharesPrefixes ? end + 1 : (end + 8) / 8 * 8;
        if (size > m_rest.size() || m_path.size() > longest
            || std::min(m_path.size(), lengthBits) != (flags & lengthBits))
            return std::nullopt;
        m_rest.remove_prefix(size);
        return m_path;
    }

private:
    /// Seven bits to a byte. Two of them hold the length of any path.
    std::size_t readNumber(std::size_t &at) const
    {
        const std::size_t first = bigEndian(m_rest.substr(at++, 1));
        if (first < 0x80 || at >= m_rest.size())
            return first;
        const std::size_t second = bigEndian(m_rest.substr(at++, 1));
        return second < 0x80 ? (first - 0x80 + 1) << 7 | second : std::string::npos;
    }

    std::string_view m_rest;
    bool m_sharesPrefixes;
    std::size_t m_flagsAt;
    std::string m_path;
};

} // namespace

bool isHarmlessGitIndex(std::string_view bytes, std::size_t hashSize)
{
    if (bytes.size() < headerSize + hashSize || !bytes.starts_with("DIRC"))
        return false;
    // This extension leads to a table by which git would find other entries than those that are read here.
    // git looks for it as if it held a SHA-1, and the format says that it holds the repository's hash.
    for (const std::size_t fromEnd : {32 + hashSize, 12 + 2 * hashSize}) {
        if (bytes.size() >= fromEnd && bytes.substr(bytes.size() - fromEnd).starts_with("EOIE"))
            return false;
    }

    const std::size_t version = bigEndian(bytes.substr(4, 4));
    EntryReader entries(bytes.substr(headerSize), version, hashSize);
    for (std::size_t left = bigEndian(bytes.substr(8, 4)); left > 0; --left) {
        const std::optional<std::string_view> path = entries.next();
        if (!path || !staysInWorkTree(*path))
            return false;
    }
    return version >= 2 && version <= 4;
}

} // namespace glovebox
