#include "protocol/git_settings.h"

#include <algorithm>
#include <array>

namespace glovebox {
namespace {

constexpr auto none = std::string::npos;

/// Takes one line off `text`, joined to those that continue it, and without its comment.
std::string takeLine(std::string_view &text)
{
    std::string line;
    bool isQuoted = false;
    while (!text.empty() && text.front() != '\n') {
        const char c = text.front();
        if (text.starts_with("\\\n") || text.starts_with("\\\r\n")) {
            text.remove_prefix(text.find('\n') + 1);
        } else if (!isQuoted && (c == '#' || c == ';')) {
            text.remove_prefix(std::min(text.find('\n'), text.size()));
        } else {
            const std::string_view taken = text.substr(0, c == '\\' ? 2 : 1);
            isQuoted = isQuoted != (c == '"');
            line += taken;
            text.remove_prefix(taken.size());
        }
    }
    text.remove_prefix(std::min<std::size_t>(1, text.size()));
    return line;
}

/// The length of the line's "[section]", whose quoted part may hold anything.
std::size_t headerLength(std::string_view line)
{
    const std::size_t start = line.find_first_not_of(" \t\xef\xbb\xbf");
    bool isQuoted = false;
    for (std::size_t at = start; at < line.size() && line[start] == '['; at += line[at] == '\\' ? 2 : 1) {
        isQuoted = isQuoted != (line[at] == '"');
        if (!isQuoted && line[at] == ']')
            return at + 1;
    }
    return 0;
}

std::string nameOf(std::string_view setting)
{
    std::string name(setting.substr(0, setting.find('=')));
    std::ranges::transform(name, name.begin(), [](char c) { return static_cast<char>(c | 0x20); });
    return name;
}

bool holdsCredential(std::string_view setting)
{
    constexpr std::array words{"extraheader", "pass",    "token",    "secret",     "cookie",
                               "helper",      "apikey",  "api-key",  "credential", "askpass",
                               "oauth",       "private", "username", "proxy"};
    const std::string name = nameOf(setting);
    return std::ranges::any_of(words, [&](const char *word) { return name.find(word) != none; });
}

void stripUrls(std::string &line)
{
    for (std::size_t at = 0; (at = line.find("://", at)) != none;) {
        const bool isSsh = std::string_view(line).substr(0, at).ends_with("ssh");
        at += 3;
        const std::size_t end = std::min(line.find_first_of(" \t\r\"", at), line.size());
        std::string url = line.substr(at, end - at);
        // To the last one, since people leave slashes and at signs in a password as they are.
        const std::size_t sign = url.rfind('@');
        const bool hasPassword = url.find(':') < sign;
        if (sign != none && (hasPassword || (!isSsh && url.find('@') < url.find('/'))))
            url.erase(0, sign + 1);
        url.erase(std::min(url.find('?'), url.size()));
        line.replace(at, end - at, url);
        at += url.size();
    }
}

} // namespace

std::string withoutCredentials(std::string_view gitSettings)
{
    std::string kept;
    while (!gitSettings.empty()) {
        std::string line = takeLine(gitSettings);
        if (const std::size_t header = headerLength(line);
            holdsCredential(std::string_view(line).substr(header)))
            line.resize(header);
        stripUrls(line);
        kept += line + '\n';
    }
    return kept;
}

bool holdsCredentials(std::string_view gitSettings)
{
    std::string uncommented;
    for (std::string_view rest = gitSettings; !rest.empty();)
        uncommented += takeLine(rest) + '\n';
    return withoutCredentials(gitSettings) != uncommented;
}

} // namespace glovebox
