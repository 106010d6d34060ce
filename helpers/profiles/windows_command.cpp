#include "profiles/windows_command.h"

#include <algorithm>
#include <map>

namespace glovebox {
namespace {

std::string inCapitals(std::string_view text)
{
    std::string capitals(text);
    std::ranges::transform(capitals, capitals.begin(), [](char c) {
        return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    });
    return capitals;
}

/// Backslashes are plain, except in front of a quotation mark.
std::string quotedWord(const std::string &word)
{
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        if (c == '"')
            text.append(backslashes + 1, '\\');
        backslashes = c == '\\' ? backslashes + 1 : 0;
        text += c;
    }
    return text.append(backslashes, '\\') + '"';
}

} // namespace

Result<std::string> windowsCommandLine(const std::vector<std::string> &command)
{
    const std::string &program = command.front();
    // A further colon would name a stream of some other file.
    if (program.rfind(':') != 1 || program.find_first_of("\\/") != 2 || program.find('"') != std::string::npos
        || !inCapitals(program).ends_with(".EXE")) {
        return fail(
            {ErrorCode::Refused,
             program + " is not the whole path of an .exe, and Glovebox starts nothing through a shell.",
             "Name the program that the script would start, such as node.exe."});
    }
    std::string line = '"' + program + '"';
    for (auto word = command.begin() + 1; word != command.end(); ++word)
        line += ' ' + quotedWord(*word);
    if (line.find('\0') != std::string::npos)
        return fail({ErrorCode::InvalidInput, "An argument holds a null character.", "Take it out."});
    return line;
}

std::string windowsEnvironment(const std::vector<std::string> &variables, const std::string &systemRoot,
                               const std::string &localAppData)
{
    // Windows wants them in this order, and takes names that differ in case for one.
    std::map<std::string, std::string> byName;
    const auto add = [&](const std::string &variable) {
        if (const std::size_t end = variable.find('=');
            end != 0 && end != std::string::npos && variable.find('\0') == std::string::npos)
            byName.emplace(inCapitals(variable.substr(0, end)), variable);
    };
    // Sockets and cryptography do not load without the first two. Windows derives an AppContainer's own
    // folders from the third.
    for (const std::string &fixed :
         {"SystemRoot=" + systemRoot, "windir=" + systemRoot, "LOCALAPPDATA=" + localAppData})
        add(fixed);
    std::ranges::for_each(variables, add);
    add("SystemDrive=" + systemRoot.substr(0, 2));
    add("ComSpec=" + systemRoot + "\\System32\\cmd.exe");
    add("PATHEXT=.COM;.EXE;.BAT;.CMD");
    add("PATH=" + systemRoot + "\\System32");

    std::string block;
    for (const auto &[name, variable] : byName)
        block.append(variable).push_back('\0');
    return block + '\0';
}

std::string appContainerName(std::string_view container)
{
    // At most 64 letters, digits and the like. The hash, FNV-1a, keeps apart the names that are cut or
    // cleaned to the same.
    std::uint64_t hash = 0xcbf29ce484222325;
    std::string name = "org.glovebox.";
    for (const char c : inCapitals(container)) {
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
        if (name.size() < 40)
            name += (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ? c : '-';
    }
    return name + '.' + std::to_string(hash);
}

} // namespace glovebox
