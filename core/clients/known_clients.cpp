#include "clients/known_clients.h"

#include "base/paths.h"
#include "clients/client_table.h"
#include "model/approval.h"

#include <QDir>
#include <QRegularExpression>

namespace glovebox {
namespace {

/// A pattern whose start has been filled in. Only `rest` can have a "*".
struct ClientPlace {
    QString folder;
    QString rest;

    [[nodiscard]] QString path() const { return QDir::cleanPath(folder + u'/' + rest); }
};

using PlaceFinder = std::function<QList<ClientPlace>(const QStringList &patterns)>;

/// Those that begin with a variable count if it is set, and then alone.
PlaceFinder placesOfUser(const Locations &locations, bool heedsVariables)
{
    const QMap<QString, QString> folders{{u"~"_s, locations.home},
                                         {u"{config}"_s, locations.config},
                                         {u"{xdg}"_s, locations.system == System::Linux
                                                          ? locations.config
                                                          : QString(locations.home + u"/.config"_s)}};
    return [=](const QStringList &patterns) {
        QList<ClientPlace> usual;
        QList<ClientPlace> chosen;
        for (const QString &pattern : patterns) {
            const QString start = pattern.section(u'/', 0, 0);
            if (!start.startsWith(u'$'))
                usual.append({folders.value(start), pattern.section(u'/', 1)});
            else if (const QString value = qEnvironmentVariable(qPrintable(start.sliced(1)));
                     heedsVariables && !value.isEmpty())
                chosen.append({absolutePath(value, folders.value(u"~"_s)), pattern.section(u'/', 1)});
        }
        return chosen.isEmpty() ? usual : chosen;
    };
}

PlaceFinder placesOfProject(const QString &folder)
{
    return [=](const QStringList &patterns) {
        QList<ClientPlace> places;
        for (const QString &pattern : patterns)
            places.append({folder, pattern});
        return places;
    };
}

QStringList filesMatching(const ClientPlace &place)
{
    if (!place.rest.contains(u'*'))
        return QFileInfo::exists(place.path()) ? QStringList{place.path()} : QStringList();
    const QString first = place.rest.section(u'/', 0, 0);
    const QStringList names =
        first.contains(u'*')
            ? QDir(place.folder).entryList({first}, QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)
            : QStringList{first};
    QStringList found;
    for (const QString &name : names)
        found += filesMatching({place.folder + u'/' + name, place.rest.section(u'/', 1)});
    return found;
}

/// Copies of `model` for a client's main file and the others that exist. `wanted` counts as one that exists.
QList<ClientFile> filesIn(const ClientPlaces &places, const PlaceFinder &find, ClientFile model,
                          const QString &wanted)
{
    QStringList paths;
    QString fallback;
    for (const ClientPlace &place : find(places.main)) {
        paths += place.path() == wanted ? QStringList{wanted} : filesMatching(place);
        if (!place.rest.contains(u'*'))
            fallback = place.path();
    }
    if (paths.isEmpty() && !fallback.isEmpty())
        paths.append(fallback);
    for (const ClientPlace &place : find(places.extra))
        paths += filesMatching(place);
    paths.removeDuplicates();

    QList<ClientFile> files;
    for (const QString &path : std::as_const(paths)) {
        model.path = path;
        model.isExtra = !files.isEmpty();
        files.append(model);
    }
    return files;
}

QList<ClientFile> flatpakFilesOf(const KnownClient &client, const Locations &locations, const QString &wanted)
{
    QList<ClientFile> files;
    for (const auto &[application, enclosure] : client.flatpaks.asKeyValueRange()) {
        const QString home = locations.home + u"/.var/app/"_s + application;
        if (locations.system != System::Linux || !QFileInfo(home).isDir())
            continue;
        const Locations inside{.home = home, .config = home + u"/config"_s, .system = System::Linux};
        files += filesIn(client.user, placesOfUser(inside, false),
                         {.client = client.id + flatpakSuffix.toString(),
                          .title = client.title + u" (Flatpak)"_s,
                          .serversKey = client.serversKey,
                          .enclosure = enclosure},
                         wanted);
    }
    // Nothing could be added to these.
    files.removeIf([](const ClientFile &file) {
        return file.enclosure == Enclosure::Sealed && !QFileInfo::exists(file.path);
    });
    return files;
}

QList<ClientFile> filesOfUser(const Locations &locations, const QString &wanted)
{
    const PlaceFinder find = placesOfUser(locations, true);
    QList<ClientFile> files;
    for (const KnownClient &client : knownClients()) {
        const bool differs = locations.system == System::Windows && !client.windows.main.isEmpty();
        files +=
            filesIn(differs ? client.windows : client.user, find,
                    {.client = client.id, .title = client.title, .serversKey = client.serversKey}, wanted);
        files += flatpakFilesOf(client, locations, wanted);
    }
    return files;
}

QList<ClientFile> filesOfProject(const QString &folder, const QString &wanted)
{
    QList<ClientFile> files;
    for (const KnownClient &client : knownClients()) {
        files += filesIn(
            client.project, placesOfProject(folder),
            {.client = client.id, .title = client.title, .serversKey = client.serversKey, .project = folder},
            wanted);
    }
    return files;
}

/// The main folder of the repository that `folder` is in, or else `folder`.
QString mainFolderOfRepository(const QString &folder)
{
    QString top = folder;
    while (presenceOf(top + u"/.git"_s) == Presence::Absent) {
        if (parentOf(top) == top)
            return folder;
        top = parentOf(top);
    }
    const QList<Grant> ofWorktree = offersFor({.kind = Grant::Kind::Read, .value = top, .resolved = top});
    if (ofWorktree.isEmpty())
        return top;
    const QString &shared = ofWorktree.first().value;
    return nameOf(shared) == u".git" ? parentOf(shared) : shared;
}

} // namespace

Syntax ClientFile::syntax() const
{
    const QString suffix = path.section(u'.', -1).toLower();
    if (suffix == u"yaml" || suffix == u"yml")
        return Syntax::Yaml;
    return suffix == u"toml" ? Syntax::Toml : Syntax::Jsonc;
}

QList<ClientFile> userFiles(const Locations &locations)
{
    return filesOfUser(locations, {});
}

QList<ClientFile> projectFiles(const QString &folder)
{
    return filesOfProject(folder, {});
}

Result<ClientFile> fileOfClient(const Locations &locations, const QString &client)
{
    QStringList ids;
    for (const ClientFile &file : userFiles(locations)) {
        if (client.compare(file.client, Qt::CaseInsensitive) == 0
            || client.compare(file.title, Qt::CaseInsensitive) == 0)
            return file;
        ids.append(file.client);
    }
    ids.removeDuplicates();
    return fail(ErrorCode::NotFound, Tr::tr("Glovebox knows no client “%1”.").arg(client),
                Tr::tr("Choose one of %1, or name its file with --config.").arg(ids.join(u", ")));
}

ClientFile fileAt(const Locations &locations, const QString &path)
{
    const QList<ClientFile> own = filesOfUser(locations, path);
    if (const auto found = std::ranges::find(own, path, &ClientFile::path); found != own.end())
        return *found;

    ClientFile file{.title = nameOf(path), .path = path};
    file.serversKey = file.syntax() == Syntax::Toml ? u"mcp_servers"_s : u"mcpServers"_s;
    // The outermost counts, or ".opencode/opencode.json" would be of the project ".opencode".
    const QString folder = parentOf(path);
    for (const QString &project : {folder, parentOf(folder), parentOf(parentOf(folder))}) {
        const QList<ClientFile> known = filesOfProject(project, path);
        if (const auto found = std::ranges::find(known, path, &ClientFile::path); found != known.end())
            file = *found;
    }
    // A strict Snap has its home in "current", or under its revision.
    static const QRegularExpression enclosed(uR"(\A~/(?:\.var/app|snap/[^/]+/(?:current|common|x?\d+))/)"_s);
    if (abbreviatedPath(path, locations.home).contains(enclosed))
        file.enclosure = Enclosure::Sealed;
    return file;
}

std::optional<PrivateOverride> privateOverrideOf(const Locations &locations, const ClientFile &projectFile)
{
    const KnownClient client = clientLike(projectFile.client, {});
    const Result<ClientFile> own = fileOfClient(locations, projectFile.client);
    if (!own || client.privateProjectsKey.isEmpty() || projectFile.project.isEmpty())
        return std::nullopt;
    return PrivateOverride{
        *own, {client.privateProjectsKey, mainFolderOfRepository(projectFile.project), client.serversKey}};
}

} // namespace glovebox
