#include "profiles/name_patterns.h"
#include <algorithm>
#include <ranges>

namespace glovebox {
namespace {

constexpr const char *endOfName = "[. ]*"; // FAT drops these.

std::string literally(std::string_view text)
{
    std::string plain;
    for (const char c : text) {
        if (std::string_view(R"(\^$.|?*+()[{)").find(c) != std::string_view::npos)
            plain += '\\';
        plain += c;
    }
    return plain;
}

/// `letters` has no capitals.
std::string spellingsOf(std::string_view letters)
{
    if (letters.empty())
        return {};
    const char first = letters.front();
    const std::string usual =
        (first >= 'a' && first <= 'z' ? std::string{'[', first, static_cast<char>(first - 'a' + 'A'), ']'}
                                      : literally(letters.substr(0, 1)))
        + spellingsOf(letters.substr(1));
    std::string others;
    for (const auto &[special, plain] : caseFoldings) {
        if (letters.starts_with(plain))
            others += '|' + std::string(special) + spellingsOf(letters.substr(plain.size()));
    }
    return others.empty() ? usual : '(' + usual + others + ')';
}

/// In pieces that no ligature spans, as the spellings of each multiply.
std::string inAnyCase(std::string text)
{
    std::ranges::transform(text, text.begin(), [](char c) {
        return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    });
    const std::string_view letters = text;
    std::string expression;
    for (std::size_t start = 0, at = 0, end = 1; at < letters.size(); ++at) {
        for (const auto &[special, plain] : caseFoldings)
            end = std::max(end, at + (letters.substr(at).starts_with(plain) ? plain.size() : 1));
        if (end == at + 1) {
            expression += spellingsOf(letters.substr(start, end - start));
            start = end;
        }
    }
    return expression;
}

/// It begins with a slash, and ends with the last name.
std::string expressionOf(const std::string &pattern)
{
    const bool isPath = pattern.starts_with('/');
    std::string expression = isPath ? "^" : "";
    for (const auto &part : std::views::split(std::string_view(pattern).substr(isPath ? 1 : 0), '/')) {
        const std::string name(part.begin(), part.end());
        const std::size_t star = isPath ? std::string::npos : name.find('*');
        if (name == "**" && !isPath)
            expression += "(/[^/]+)*";
        else if (star == std::string::npos)
            expression += '/' + inAnyCase(name) + endOfName;
        else
            expression += '/' + inAnyCase(name.substr(0, star)) + "[^/]*" + inAnyCase(name.substr(star + 1))
                          + endOfName;
    }
    return expression;
}

bool appliesToOwnPath(const NameRule &rule, const std::string &folder)
{
    return FileRules{.grants = {{}}, .names = {rule}}.judge(folder).kind != NameClass::Ordinary;
}

} // namespace

NamePatterns NamePatterns::of(const FileRules &rules, const std::string &folder)
{
    const std::string beyondGrant = '^' + literally(folder) + "(/[^/]+)*";
    NamePatterns patterns;
    patterns.runsLater.always.push_back(beyondGrant + "/HEAD" + endOfName + "(/|$)");
    for (const std::string &exception : rules.exceptions) {
        if (exception.find('/') == std::string::npos)
            patterns.exceptions.push_back(expressionOf(exception) + '$');
    }
    for (const NameRule &rule : rules.names) {
        Class &kind = rule.kind == NameClass::Key ? patterns.keys : patterns.runsLater;
        const std::string expression = expressionOf(rule.pattern);
        // What is part of the grant's own path was granted by name.
        const bool isGranted = appliesToOwnPath(rule, folder);
        if (rule.pattern.starts_with('/') && !isGranted) {
            kind.always.push_back(expression + "(/|$)");
        } else if (!rule.pattern.starts_with('/')) {
            kind.always.push_back((isGranted ? beyondGrant : "") + expression + '/');
            kind.unlessExcepted.push_back((isGranted ? beyondGrant : "") + expression + '$');
        }
        for (std::size_t slash = 0; rule.kind == NameClass::RunsLater
                                    && (slash = rule.pattern.find('/', slash + 1)) != std::string::npos;)
            patterns.aboveWhatRunsLater.push_back(expressionOf(rule.pattern.substr(0, slash)) + '$');
    }
    return patterns;
}

} // namespace glovebox
