#include "install/catalogue.h"

#include "base/files.h"
#include "base/json.h"
#include "desktop/language.h"
#include "formats/made_manifest.h"
#include "model/binding.h"
#include "model/manifest_settings.h"
#include "model/request_block.h"

#include <QRegularExpression>

namespace glovebox {
namespace {

using Trial = CatalogueEntry::Trial;

constexpr std::array<std::string_view, 3> trialIds{"none", "start", "calls"};

CatalogueEntry readCatalogueEntry(const Json &profile)
{
    const QString source = textAt(profile, "source");
    CatalogueEntry entry{.name = textAt(profile, "name"),
                         .title = textAt(profile, "title"),
                         .description = translatedResource(textAt(profile, "description")),
                         .publisher = textAt(profile, "publisher"),
                         .icon = textAt(profile, "icon"),
                         .registry = source.section(u':', 0, 0),
                         .package = source.section(u':', 1),
                         .version = textAt(profile, "version"),
                         .trial = enumFromJson<Trial>(profile.at("tried"), trialIds),
                         .replaces =
                             fromJson<QStringList>(member(profile, "replaces")).value_or(QStringList()),
                         .profile = std::make_shared<const Json>(profile)};
    const MadeManifest plain{.name = entry.package, .version = entry.version, .command = {u"node"_s}};
    const Result<Manifest> manifest = withProfile(plain.document(), &entry);
    if (!manifest)
        qFatal("The catalogue is faulty: %s", manifest.error().message.c_str());
    entry.manifest = *manifest;
    return entry;
}

} // namespace

QString CatalogueEntry::source() const
{
    const QString unpinned = registry + u':' + package;
    if (version.isEmpty() || registry == u"builtin")
        return unpinned;
    return unpinned + (registry == u"npm" ? u"@"_s : u"=="_s) + version;
}

bool CatalogueEntry::matches(const QString &words) const
{
    const QString inEnglish = textAt(*profile, "description");
    const QString text = QStringList{name, title, description, inEnglish, publisher, source()}.join(u' ');
    return std::ranges::all_of(words.simplified().split(u' '),
                               [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

QString CatalogueEntry::needs() const
{
    QStringList parts;
    if (!manifest.request.inEachProject.isEmpty())
        parts << Tr::tr("Projects that you choose");
    const Policy wanted = requestOf(manifest, {}, {}).wanted;
    for (const Grant &grant : wanted.grants) {
        if (grant.kind == Grant::Kind::Net)
            parts << (grant.value.startsWith(u'*') ? Tr::tr("Any website") : grant.value);
        else if (grant.kind == Grant::Kind::Program && grant.value != Grant::ownProgram)
            parts << Tr::tr("Named programs");
    }
    if (manifest.request.reasons.contains(u"net"_s) && wanted.grantsOf(Grant::Kind::Net).isEmpty())
        parts << Tr::tr("Hosts that you choose");
    if (std::ranges::any_of(manifest.settings,
                            [](const Setting &each) { return each.sensitive && each.required; }))
        parts << Tr::tr("A token");
    parts.removeDuplicates();
    return parts.isEmpty() ? Tr::tr("No files and no network") : parts.join(u" · ");
}

QString CatalogueEntry::describeTrial() const
{
    if (trial == Trial::None)
        return Tr::tr("Not tried");
    return trial == Trial::Calls ? Tr::tr("Calls tried") : Tr::tr("Only started");
}

QString CatalogueEntry::explainTrial() const
{
    if (trial == Trial::None)
        return Tr::tr("These permissions were tried with a small server that does the same work, and not "
                      "with this one.");
    return (trial == Trial::Calls
                ? Tr::tr("Version %1 was installed, started and called under these permissions.")
                : Tr::tr("Version %1 was installed and started under these permissions. Its calls need its "
                         "service, and were not tried."))
        .arg(version);
}

QString idOf(Trial trial)
{
    return toQString(trialIds.at(static_cast<std::size_t>(trial)));
}

const QList<CatalogueEntry> &catalogue()
{
    static const QList<CatalogueEntry> entries = [] {
        QList<CatalogueEntry> read;
        for (const Json &profile : readJsonFile(u":/catalogue.json"_s).value_or(Json()))
            read.append(readCatalogueEntry(profile));
        return read;
    }();
    return entries;
}

const CatalogueEntry *catalogueEntryOfSource(const QString &source)
{
    static const QRegularExpression form(uR"(\A(\w+):(@?[\w./-]+))"_s);
    const QRegularExpressionMatch named = form.match(source);
    const auto found = std::ranges::find_if(catalogue(), [&](const CatalogueEntry &entry) {
        return entry.registry == named.capturedView(1) && entry.package == named.capturedView(2);
    });
    return found == catalogue().end() ? nullptr : &*found;
}

Result<Manifest> withProfile(Json document, const CatalogueEntry *entry)
{
    if (entry) {
        const Json &profile = *entry->profile;
        Json &config = document["server"]["mcp_config"];
        for (const Json &argument : member(profile, "args"))
            config["args"].push_back(argument);
        config["env"] = member(profile, "env");
        document.update({{"display_name", entry->title},
                         {"description", member(profile, "description")},
                         {"user_config", member(profile, "settings")},
                         {"_meta",
                          {{requestBlockKey, member(profile, "request")},
                           {bindingsBlockKey, member(profile, "secrets")}}}});
    }
    return Manifest::parse(document);
}

} // namespace glovebox
