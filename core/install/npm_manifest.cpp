#include "install/npm_manifest.h"

#include "base/files.h"
#include "base/json.h"
#include "base/paths.h"
#include "manifest/request_block.h"

#include <QDir>

namespace glovebox {
namespace {

/// As npx chooses: the only program, or the one named like the package.
Result<QString> programOf(const QString &packageName, const Json &package)
{
    const Json &programs = member(package, "bin");
    const bool unanimous = !programs.empty() && std::ranges::all_of(programs, [&](const Json &each) {
        return each == *programs.begin();
    });
    const Json &chosen = unanimous ? *programs.begin() : member(programs, nameOf(packageName).toStdString());
    if (!chosen.is_string()) {
        return fail(ErrorCode::InvalidInput,
                    Tr::tr("The package %1 does not name one program to start.").arg(packageName),
                    Tr::tr("Check that it is an MCP server, and not a library."));
    }
    return QDir::cleanPath(chosen.get<QString>());
}

/// The name "manifest.json" has other uses, and a package may leave out the files that its bundle's manifest
/// names.
std::optional<Json> ownManifest(const QString &folder)
{
    Result<Json> document = readJsonFile(folder + u"/manifest.json"_s);
    const QString entryPoint = document ? textAt(member(*document, "server"), "entry_point") : QString();
    if (!QFileInfo(folder + u'/' + entryPoint).isFile())
        return std::nullopt;
    return std::move(*document);
}

} // namespace

Json npmProfile(const QString &packageName)
{
    const Result<Json> profiles = readJsonFile(u":/profiles/npm.json"_s);
    return profiles ? member(*profiles, packageName.toStdString()) : Json();
}

Result<Manifest> npmManifest(const QString &packageName, const QString &folder)
{
    if (const std::optional<Json> own = ownManifest(folder))
        return Manifest::parse(*own);

    TRY_ASSIGN(const Json package, readJsonFile(folder + u"/package.json"_s));
    TRY_ASSIGN(const QString program, programOf(packageName, package));
    Json document{
        {"manifest_version", "0.3"},
        {"name", packageName},
        {"version", member(package, "version")},
        {"description", member(package, "description")},
        {"author", member(package, "author")},
        {"server",
         {{"type", "node"},
          {"entry_point", program},
          {"mcp_config",
           {{"command", "node"}, {"args", Json::array({QString(u"${__dirname}/"_s + program)})}}}}}};

    if (Json profile = npmProfile(packageName); profile.is_object()) {
        for (const Json &argument : member(profile, "args"))
            document["server"]["mcp_config"]["args"].push_back(argument);
        document["server"]["mcp_config"]["env"] = member(profile, "env");
        document["display_name"] = member(profile, "title");
        document["user_config"] = member(profile, "settings");
        document["_meta"][std::string(requestBlockKey)] = member(profile, "request");
    }
    return Manifest::parse(document);
}

} // namespace glovebox
