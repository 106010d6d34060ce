#include "install/npm_manifest.h"

#include "base/files.h"
#include "base/json.h"
#include "base/paths.h"
#include "formats/made_manifest.h"
#include "install/catalogue.h"

#include <QDir>

namespace glovebox {
namespace {

/// The name "manifest.json" has other uses, and a package may leave out the files that its bundle's manifest
/// names.
std::optional<Json> ownManifest(const QString &folder)
{
    Result<Json> document = readJsonFile(folder + u"/manifest.json"_s);
    const QString entryPoint = document ? textAt(member(*document, "server"), "entry_point") : QString();
    if (!QFileInfo(folder + u'/' + entryPoint).isFile())
        return std::nullopt;
    // Only a bundle gets the environment that this type needs.
    if (textAt(member(*document, "server"), "type") == u"uv")
        return std::nullopt;
    return std::move(*document);
}

} // namespace

Result<QString> npmProgram(const QString &packageName, const Json &package, const QString &wanted)
{
    const Json &programs = member(package, "bin");
    const bool unanimous = !programs.empty() && std::ranges::all_of(programs, [&](const Json &each) {
        return each == *programs.begin();
    });
    const Json &chosen =
        unanimous ? *programs.begin()
                  : member(programs, (wanted.isEmpty() ? nameOf(packageName) : wanted).toStdString());
    if (!chosen.is_string()) {
        using Programs = QMap<QString, QString>;
        return noOneProgram(packageName, fromJson<Programs>(programs).value_or(Programs()).keys());
    }
    return QDir::cleanPath(chosen.get<QString>());
}

Result<Manifest> npmManifest(const QString &packageName, const QString &folder, const QString &wanted)
{
    const CatalogueEntry *entry = catalogueEntryOfSource(u"npm:"_s + packageName);
    if (const std::optional<Json> own = entry || !wanted.isEmpty() ? std::nullopt : ownManifest(folder))
        return Manifest::parse(*own);

    TRY_ASSIGN(const Json package, readJsonFile(folder + u"/package.json"_s));
    TRY_ASSIGN(const QString program, npmProgram(packageName, package, wanted));
    const Json config{{"command", "node"}, {"args", QStringList{u"${__dirname}/"_s + program}}};
    return withProfile({{"manifest_version", "0.3"},
                        {"name", packageName},
                        {"version", member(package, "version")},
                        {"description", member(package, "description")},
                        {"author", member(package, "author")},
                        {"server", {{"type", "node"}, {"entry_point", program}, {"mcp_config", config}}}},
                       entry);
}

} // namespace glovebox
