#include "model/protected_names.h"

#include "base/json.h"
#include "base/paths.h"
#include "protocol/broker_support.h"

namespace glovebox {
namespace {

const FileRules &storedNames()
{
    static const FileRules rules = [] {
        const Json data = Json::parse(
#include "protected-names.inc"
        );
        FileRules read{.exceptions = data.at("exceptions"), .gitWrites = data.at("gitWrites")};
        for (const auto &[key, kind] :
             {std::pair{"keys", NameClass::Key}, std::pair{"gitSettings", NameClass::GitSettings},
              std::pair{"runsLater", NameClass::RunsLater}}) {
            for (const Json &pattern : data.at(key))
                read.names.push_back({kind, pattern});
        }
        return read;
    }();
    return rules;
}

} // namespace

FileRules protectedNames(const QString &home)
{
    FileRules rules = storedNames();
    for (NameRule &rule : rules.names) {
        if (rule.pattern.starts_with("~/") && !home.isEmpty())
            rule.pattern.replace(0, 1, home.toStdString());
    }
    return rules;
}

NameClass classOf(const QString &path, const QString &folder, const QString &home)
{
    // A path on Windows begins with its drive.
    const QString root = path.startsWith(u'/') ? QString() : u"/"_s;
    FileRules rules = protectedNames(home.isEmpty() ? home : root + home);
    rules.grants.push_back({folder.isEmpty() ? std::string() : (root + folder).toStdString()});
    return rules.judge((root + path).toStdString()).kind;
}

bool isGitFolder(const QString &folder)
{
    return nameOf(folder) == u".git" ? presenceOf(folder) == Presence::Folder
                                     : presenceOf(folder + u"/HEAD"_s) == Presence::File
                                           && presenceOf(folder + u"/objects"_s) == Presence::Folder;
}

bool canBrokerFiles()
{
    static const bool can = whyFilesCannotBeBrokered().empty();
    return can;
}

} // namespace glovebox
