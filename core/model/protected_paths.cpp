#include "model/protected_paths.h"

#include "base/account.h"
#include "base/paths.h"
#include "model/protected_names.h"
#include "model/sandbox_paths.h"

#include "base/files.h"
#include "protocol/git_settings.h"
#include <QDir>
#include <QDirIterator>

namespace glovebox {
namespace {

using enum Protection::Kind;

// Lists of names between spaces.
constexpr QStringView credentialsAnywhere = u".ssh .aws .gnupg";
constexpr QStringView credentialsInHome =
    u".azure .kube .docker .password-store .pki .mozilla .thunderbird .local/share/keyrings "
    u".local/share/kwalletd "
    u".netrc .git-credentials .npmrc .pypirc .cargo/credentials.toml .var/app snap/firefox snap/chromium";
constexpr QStringView credentialsInConfig =
    u"gcloud gh mozilla google-chrome chromium BraveSoftware microsoft-edge vivaldi opera";
constexpr QStringView runsLaterInHome = u".local/share/applications .local/share/systemd .local/share/dbus-1";
constexpr QStringView runsLaterInConfig = u"autostart systemd environment.d";

/// What a system keeps in the home folder beside those. Between bars, as these have spaces.
struct SystemPlaces {
    QStringView credentials;
    QStringView runsLater;
};
constexpr SystemPlaces placesOfMacOs{
    u"Library/Keychains|Library/Cookies|Library/Safari|Library/Containers|Library/Group Containers|"
    u"Library/Application Support/Google/Chrome|Library/Application Support/Chromium|"
    u"Library/Application Support/Firefox|Library/Application Support/Microsoft "
    u"Edge|.config/gh|.config/gcloud",
    u"Library/LaunchAgents|Library/Application Scripts|Library/Preferences|Applications"};
constexpr SystemPlaces placesOfWindows{
    u"AppData/Roaming/Microsoft/Credentials|AppData/Roaming/Microsoft/Protect|AppData/Roaming/Microsoft/"
    u"Crypto|"
    u"AppData/Roaming/GitHub CLI|AppData/Roaming/gnupg|AppData/Local/Microsoft/Credentials|"
    u"AppData/Local/Microsoft/Edge|AppData/Local/Google/Chrome|AppData/Local/BraveSoftware",
    u"AppData/Roaming/Microsoft/Windows/Start Menu|AppData/Local/Programs|Documents/PowerShell|"
    u"Documents/WindowsPowerShell"};

Protection protect(Protection::Kind kind, const QString &path)
{
    return {kind, resolvedPath(path), !linkTarget(path).isEmpty()};
}

QList<Protection> protectEach(Protection::Kind kind, const QString &folder, QStringView names,
                              QChar between = u' ')
{
    QList<Protection> found;
    for (const QStringView name : names.split(between)) {
        if (const QString path = folder + u'/' + name.toString(); presenceOf(path) != Presence::Absent)
            found.append(protect(kind, path));
        else
            found.append({kind, path});
    }
    return found;
}

bool hasPartAmong(const Grant &grant, QStringView names)
{
    const QStringList parts = (grant.value + grant.resolved).split(u'/');
    return std::ranges::any_of(names.split(u' '), [&](QStringView name) { return parts.contains(name); });
}

/// A read-only mount would not stop a connection to the sockets in these, nor what their files can do.
bool isSystemInterface(const QString &path, System system)
{
    // A whole drive, or a share, a device or a pipe.
    if (system == System::Windows)
        return path.size() <= 3 || path.startsWith(u"//");
    // The last four give every file a second path, under which no protected place would be recognised.
    if (system == System::MacOs)
        return isWithin(u"/private/tmp", path)
               || isWithinAny(path.toLower(), {u"/private/var/run"_s, u"/dev"_s, u"/system/volumes"_s,
                                               u"/.nofollow"_s, u"/.resolve"_s, u"/.vol"_s});
    const bool removableMedia = isWithin(path, u"/run/media");
    return path == u'/' || path == u"/tmp"
           || (!removableMedia && isWithinAny(path, {u"/run"_s, u"/proc"_s, u"/sys"_s, u"/dev"_s}));
}

/// Where no broker can take them out, git's settings are hidden for the sake of their credentials. `path` is
/// such a file, or a git folder.
QList<Protection> gitCredentialsIn(const QString &path)
{
    const auto holdsSome = [](const QString &file) {
        return presenceOf(file) == Presence::File
               && holdsCredentials(readFile(file, 1 << 20).value_or("").toStdString());
    };
    if (!isGitFolder(path))
        return holdsSome(path) ? QList<Protection>{{Credentials, path}} : QList<Protection>();
    QList<Protection> found;
    for (const QFileInfo &file : QDir(path).entryInfoList({u"config"_s, u"config.*"_s}, QDir::Files))
        found += gitCredentialsIn(file.filePath());
    for (const QString &inner : {u"/modules"_s, u"/worktrees"_s}) {
        for (const QFileInfo &folder : QDir(path + inner).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (resolvedPath(folder.filePath()) != folder.filePath())
                continue;
            found += gitCredentialsIn(folder.filePath()
                                      + (isGitFolder(folder.filePath()) ? QString() : u"/config.worktree"_s));
        }
    }
    return found;
}

QList<Protection> coversOf(const QFileInfo &entry, NameClass kind, System system)
{
    if (kind == NameClass::Key)
        return {{Credentials, entry.filePath()}};
    QList<Protection> covers{{RunsLater, entry.filePath()}};
    if (!hasNamespaces(system) && (kind == NameClass::GitSettings || entry.isDir()))
        covers += gitCredentialsIn(entry.filePath());
    return covers;
}

/// The protected names nearest to the top of a grant. A link is left, as a tool may have made it to hide
/// something that other runs need.
QList<Protection> protectedNamesIn(const Grant &grant, const QString &home, System system,
                                   QStringList &warnings)
{
    // On Linux each takes a mount.
    const int maxEntries = hasNamespaces(system) ? 2000 : 100'000;
    const QString root = grant.resolved.startsWith(u'/') ? QString() : u"/"_s;
    FileRules rules = protectedNames(root + home);
    rules.grants.push_back(
        {.path = (root + grant.resolved).toStdString(),
         .shape = isGitFolder(grant.resolved) ? FileGrant::Shape::GitFolder : FileGrant::Shape::Folder});
    // These are looked for even in a folder that cannot be listed, or is too full.
    QList<Protection> found = protectEach(Credentials, grant.resolved, credentialsAnywhere)
                              + protectEach(RunsLater, grant.resolved, u".git .vscode .cursor .claude");
    found.removeIf([&](const Protection &place) { return !isWithin(place.path, grant.resolved); });
    if (!hasNamespaces(system) && isGitFolder(grant.resolved))
        found += gitCredentialsIn(grant.resolved);
    QStringList pending{grant.resolved};
    int seen = 0;
    while (!pending.isEmpty() && seen < maxEntries) {
        QDirIterator entries(pending.takeFirst(),
                             QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot | QDir::NoSymLinks);
        for (; entries.hasNext() && seen < maxEntries; ++seen) {
            const QFileInfo entry = entries.nextFileInfo();
            const NameClass kind = rules.judge((root + entry.filePath()).toStdString()).kind;
            if (entry.isJunction() || entry.filePath() == grant.resolved + u"/worktrees"_s)
                continue;
            if (kind != NameClass::Ordinary)
                found += coversOf(entry, kind, system);
            else if (entry.isDir() && entry.fileName() != u"node_modules")
                pending.append(entry.filePath());
        }
    }
    if (seen == maxEntries) {
        warnings << Tr::tr("Only the first %1 files and folders in %2 were searched for protected names.")
                        .arg(QString::number(maxEntries), grant.resolved);
    }
    return found;
}

bool holdsSockets(const QString &folder)
{
    return !QDir(folder).isEmpty(QDir::System | QDir::Hidden | QDir::NoSymLinks);
}

} // namespace

ProtectedPaths::ProtectedPaths(const Locations &locations, const QStringList &programFolders,
                               AdminPolicy rules)
    : m_home(locations.home)
    , m_config(locations.config)
    , m_session(locations.session)
    , m_neverWritable{locations.state,
                      locations.defaultState,
                      locations.home,
                      locations.config,
                      resolvedPath(locations.home + u"/.config"_s),
                      resolvedPath(Account::current().home)}
    , m_rules(std::move(rules))
    , m_system(locations.system)
{
    for (const QString &path : std::as_const(m_rules.forbiddenPaths))
        m_fixed.append(protect(Forbidden, path));
    for (const QString &path : {locations.state, locations.defaultState, locations.session})
        m_fixed.append({Own, path});
    m_fixed += protectEach(Credentials, locations.home, credentialsAnywhere);
    m_fixed += protectEach(Credentials, locations.home, credentialsInHome);
    m_fixed += protectEach(Credentials, locations.config, credentialsInConfig);
    m_fixed += protectEach(RunsLater, locations.home, runsLaterInHome);
    m_fixed += protectEach(RunsLater, locations.config, runsLaterInConfig);
    if (m_system != System::Linux) {
        const SystemPlaces &places = m_system == System::MacOs ? placesOfMacOs : placesOfWindows;
        m_fixed += protectEach(Credentials, locations.home, places.credentials, u'|');
        m_fixed += protectEach(RunsLater, locations.home, places.runsLater, u'|');
    }

    QStringList programs =
        QStringList{locations.programs, locations.helpers} + locations.searchPath + programFolders;
    programs.removeDuplicates();
    for (const QString &path : programs)
        m_fixed.append(protect(Programs, path));
}

const Protection *ProtectedPaths::enclosing(const QString &path, Protection::Kind kind) const
{
    const auto found = std::ranges::find_if(
        m_fixed, [&](const Protection &place) { return place.kind == kind && isWithin(path, place.path); });
    return found == m_fixed.end() ? nullptr : &*found;
}

Result<> ProtectedPaths::check(const Grant &grant) const
{
    const QString &path = grant.resolved;
    const auto refuse = [&](const QString &why, const QString &remedy) {
        return fail(ErrorCode::Refused, Tr::tr("%1 cannot be granted: %2").arg(path, why), remedy);
    };
    const QString narrower = Tr::tr("Grant only the folder that the tool needs.");
    TRY(m_rules.checkGrant(grant));

    // One socket in the session's folder, such as an agent's, can be granted by name.
    const Protection *own = enclosing(path, Own);
    const bool isSocket = grant.kind == Grant::Kind::Socket;
    if (own && !(isSocket && own->path == m_session))
        return refuse(Tr::tr("it holds the state of Glovebox or of your desktop session."), narrower);
    if (!isSocket && isSystemInterface(path, m_system)) {
        return refuse(Tr::tr("through it a tool could reach other programs and devices."),
                      Tr::tr("Grant an ordinary folder, or one socket with --socket."));
    }
    if (isWithin(path, sandbox_paths::own))
        return refuse(Tr::tr("the sandbox uses that path itself."),
                      Tr::tr("Move the folder to another path."));
    if (grant.kind != Grant::Kind::Write)
        return {};

    if (std::ranges::any_of(m_neverWritable, [&](const QString &folder) { return isWithin(folder, path); }))
        return refuse(
            Tr::tr(
                "a tool that can write there can get at Glovebox, or make your computer run its code later."),
            narrower);
    if (const Protection *programs = enclosing(path, Programs)) {
        return refuse(Tr::tr("%1 holds programs that run outside the sandbox.").arg(programs->path),
                      Tr::tr("Grant it for reading, or choose another folder."));
    }
    return {};
}

bool ProtectedPaths::namesCredentials(const Grant &grant) const
{
    return enclosing(grant.resolved, Credentials) || hasPartAmong(grant, credentialsAnywhere);
}

bool ProtectedPaths::namesWhatRunsLater(const Grant &grant) const
{
    // Any hidden file or folder in a home folder may be some program's configuration.
    const bool isConfiguration = grant.resolved.startsWith(m_home + u"/."_s)
                                 || grant.value.startsWith(m_home + u"/."_s)
                                 || isWithin(grant.resolved, m_config);
    // The broker lets a tool write only what commits and branches need there.
    const bool isGits = isGitFolder(grant.resolved);
    const auto runsLater = [&](const QString &path) {
        return classOf(isGits ? parentOf(path) : path, {}, m_home) != NameClass::Ordinary;
    };
    return grant.kind == Grant::Kind::Write
           && (isConfiguration || enclosing(grant.resolved, RunsLater) || runsLater(grant.value)
               || runsLater(grant.resolved) || (isGits && !isBrokered()));
}

bool ProtectedPaths::namesKeys(const Grant &grant) const
{
    return namesCredentials(grant) || classOf(grant.resolved, {}, m_home) >= NameClass::GitSettings;
}

bool ProtectedPaths::isBrokered() const
{
    return m_system == System::Linux && canBrokerFiles();
}

bool ProtectedPaths::namesProtectedPlace(const Grant &grant) const
{
    return grant.kind == Grant::Kind::Socket
           || (grant.isPath()
               && (namesKeys(grant) || namesWhatRunsLater(grant) || holdsSockets(grant.resolved)));
}

ProtectedPaths::Survey ProtectedPaths::survey(const QList<Grant> &grants) const
{
    Survey found{m_fixed};
    for (const Grant &grant : isBrokered() ? QList<Grant>() : grants)
        found.places += protectedNamesIn(grant, m_home, m_system, found.warnings);
    return found;
}

QStringList ProtectedPaths::warningsAbout(const Grant &grant) const
{
    if (grant.kind == Grant::Kind::Socket)
        return {Tr::tr("The tool can make that service do whatever you can, outside the sandbox.")};
    if (!grant.isPath())
        return {};

    QStringList warnings;
    if (namesKeys(grant))
        warnings << Tr::tr("This holds keys or passwords.");
    if (namesWhatRunsLater(grant))
        warnings << (isGitFolder(grant.resolved) && !isBrokered()
                         ? Tr::tr("Commits and branches need this. Through git's hooks and settings, it lets "
                                  "the tool run code outside the sandbox later.")
                         : Tr::tr("What the tool writes here can later run outside the sandbox."));
    if (holdsSockets(grant.resolved))
        warnings << Tr::tr(
            "This holds sockets or pipes, through which the tool may be able to steer other programs.");
    if (isWithin(m_home, grant.resolved))
        warnings << Tr::tr("This is all of your files, apart from known folders of keys and passwords.");
    return warnings;
}

} // namespace glovebox
