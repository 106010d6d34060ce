#include "sandbox/explainer.h"

#include "base/files.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/text.h"
#include "model/approval.h"
#include "model/sandbox_paths.h"
#include "plan/in_place.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace glovebox {
namespace {

constexpr qsizetype maxPathsFound = 8;
constexpr qsizetype longestText = 4096;

void collectPaths(const Json &json, QStringList &paths)
{
    static const QRegularExpression quoted(uR"((?:['"`“]|: )((?:/|[A-Za-z]:[/\\])[^'"`”\n]*[^'"`”\s.,]))"_s);
    if (json.is_structured()) {
        for (const Json &part : json)
            collectPaths(part, paths);
    }
    if (!json.is_string() || paths.size() >= maxPathsFound)
        return;
    const QString text = json.get<QString>().left(longestText);
    if (text.startsWith(u"file:///"))
        paths.append(QUrl(text).toLocalFile());
    else if (isAbsolute(text))
        paths.append(QDir::fromNativeSeparators(text));
    for (const QRegularExpressionMatch &match : quoted.globalMatch(text)) {
        if (isAbsolute(match.capturedView(1)))
            paths.append(QDir::fromNativeSeparators(match.captured(1)));
    }
}

/// A look at such a path can hang, or send its name to a server, and the tool chose the name.
bool isOnRemoteMount(const QString &path)
{
    if (thisSystem() == System::Windows)
        return path.startsWith(u'/');
    if (thisSystem() == System::MacOs)
        return isWithinAny(path, {u"/Volumes"_s, u"/net"_s, u"/Network"_s});
    static const QRegularExpression remote(
        uR"(^\S+ (\S+) (?:autofs|afs|nfs4?|cifs|smb3|ceph|9p|fuse(?:\.\S+)?) )"_s,
        QRegularExpression::MultilineOption);
    const QString mounts = QString::fromUtf8(readFile(u"/proc/self/mounts"_s, mebibyte).value_or(""));
    for (const QRegularExpressionMatch &mount : remote.globalMatch(mounts)) {
        if (isWithin(path, mount.captured(1).replace(u"\\040"_s, u" "_s)))
            return true;
    }
    return false;
}

} // namespace

Explainer::Explainer(const LaunchPlan &plan, ProtectedPaths protectedPaths, QList<Mount> mounts)
    : m_view(hasNamespaces(protectedPaths.system()) ? plan.view : viewInPlace(plan.view))
    , m_home(plan.files ? toQString(plan.files->home) : QString())
    , m_protectedPaths(std::move(protectedPaths))
    , m_mounts(std::move(mounts))
    , m_isImage(!plan.image.empty())
{
}

QStringList Explainer::pathsIn(const Json &json)
{
    QStringList paths;
    collectPaths(json, paths);
    std::ranges::transform(paths, paths.begin(), &QDir::cleanPath);
    paths.removeIf([](const QString &path) { return hasHiddenCharacters(path); });
    paths.removeDuplicates();
    return paths.mid(0, maxPathsFound);
}

bool Explainer::meansToWrite(const QString &function, const QString &error)
{
    static const QRegularExpression verbs(u"write|create|edit|move|rename|delete|remove|save|update|append"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return verbs.match(function).hasMatch() || error.contains(u"EROFS")
           || error.contains(u"read-only file system", Qt::CaseInsensitive);
}

const ViewEntry *Explainer::entryAbove(const QString &path) const
{
    const auto found = std::find_if(m_view.rbegin(), m_view.rend(), [&](const ViewEntry &entry) {
        return isWithin(path, toQString(entry.path));
    });
    return found == m_view.rend() ? nullptr : &*found;
}

std::optional<Grant> Explainer::lacks(const QString &path, bool toWrite) const
{
    if (m_isImage)
        return imageLacks(path, toWrite);
    const ViewEntry *entry = entryAbove(path);
    const ViewEntry *shown =
        entry && entry->kind == ViewEntry::Kind::Link
            ? entryAbove(QDir(parentOf(toQString(entry->path))).absoluteFilePath(toQString(entry->source)))
            : entry;
    const bool isVisible = shown && shown->kind == ViewEntry::Kind::Host
                           && (m_home.isEmpty() || toQString(shown->path) != m_home);
    const bool isItsOwn = isWithinAny(path, {sandbox_paths::own.toString(), u"/proc"_s, u"/dev"_s});
    if (isItsOwn || (isVisible && (!toWrite || shown->access != ViewEntry::Access::Read)))
        return std::nullopt;
    return Grant{toWrite ? Grant::Kind::Write : Grant::Kind::Read, path};
}

// An image's paths are its own, whatever the host has under the same names.
std::optional<Grant> Explainer::imageLacks(const QString &path, bool toWrite) const
{
    for (const Mount &mount : m_mounts) {
        const QString source = resolvedPath(mount.source);
        if (!isWithin(path, mount.target) && !isWithin(path, source))
            continue;
        const auto suffices = [&](const ViewEntry &entry) {
            return toQString(entry.movedFrom) == source
                   && (!toWrite || mount.isReadOnly || entry.access == ViewEntry::Access::Write);
        };
        return std::ranges::any_of(m_view, suffices) ? std::nullopt : std::optional(mount.grant());
    }
    return std::nullopt;
}

bool Explainer::isReadOnlyInImage(const QString &path) const
{
    const ViewEntry *entry = entryAbove(path);
    const auto isOfGrant = [&](const ViewEntry &each) {
        return each.guarded && isWithin(path, toQString(each.name()));
    };
    return m_isImage && (!entry || entry->kind == ViewEntry::Kind::Image)
           && std::ranges::none_of(m_view, isOfGrant);
}

bool Explainer::isLookedForRoutinely(const QString &path) const
{
    const ViewEntry *entry = entryAbove(path);
    const bool isHiddenInHome = !m_home.isEmpty() && path.startsWith(m_home + u"/."_s) && entry
                                && entry->kind == ViewEntry::Kind::Host && toQString(entry->path) == m_home;
    return (isHiddenInHome && !path.contains(u"/.ssh/")) || isWithinAny(path, {u"/etc"_s, u"/var"_s});
}

bool Explainer::isFolderOnHost(const QString &path)
{
    return !isOnRemoteMount(path) && presenceOf(path) == Presence::Folder;
}

QMap<QString, QString> Explainer::privateFilesIn(QByteArrayView text) const
{
    constexpr qsizetype longestSearched = qsizetype{64} * 1024;
    constexpr std::string_view ends = "\"'`\\ \t,;)]>";
    QMap<QString, QString> found;
    if (m_home.isEmpty() || text.size() > longestSearched)
        return found;
    const std::string_view all(text.data(), static_cast<std::size_t>(text.size()));
    for (const QString &home : {m_home, sandbox_paths::home.toString()}) {
        const std::string prefix = home.toStdString() + '/';
        std::size_t at = 0;
        for (int left = 4 * maxPathsFound; left > 0 && (at = all.find(prefix, at)) != std::string_view::npos;
             --left) {
            const std::size_t end = all.find_first_of(ends, at + prefix.size());
            QString path = toQString(all.substr(at, end - at));
            at = end;
            if (path.endsWith(u'.') || path.endsWith(u':'))
                path.chop(1);
            const ViewEntry *entry = entryAbove(path);
            if (!entry || toQString(entry->path) != home || hasHiddenCharacters(path))
                continue;
            // Not by way of a link of the tool's, which the client would follow with the user's rights.
            if (const QString onHost = toQString(entry->source) + path.sliced(home.size());
                QFileInfo(onHost).canonicalFilePath() == onHost && QFileInfo(onHost).isFile()
                && QFileInfo(onHost).size() > 0)
                found.insert(path, onHost);
        }
    }
    return found;
}

bool Explainer::isOutOfBounds(const Grant &grant) const
{
    const auto hidesIt = [&](const Protection &place) {
        return place.hides() && isWithin(grant.value, place.path);
    };
    return std::ranges::any_of(m_protectedPaths.fixedPlaces(), hidesIt) && !isOnRemoteMount(grant.value)
           && presenceOf(grant.value) != Presence::Absent;
}

std::optional<Grant> Explainer::grantable(Grant grant) const
{
    if (isOnRemoteMount(grant.value))
        return std::nullopt;
    // Files are mostly written by making a new one beside them, which takes the folder.
    if (const QFileInfo named(grant.value);
        grant.kind == Grant::Kind::Write && !named.isDir()
        && (!named.isFile() || vetGrant({grant.kind, parentOf(grant.value)}, m_protectedPaths)))
        grant.value = parentOf(grant.value);
    return !hasHiddenCharacters(grant.value) && vetGrant(grant, m_protectedPaths) ? std::optional(grant)
                                                                                  : std::nullopt;
}

} // namespace glovebox
