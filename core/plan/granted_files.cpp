#include "plan/granted_files.h"

#include "base/files.h"
#include "base/paths.h"
#include "model/protected_names.h"

#include <QDir>
#include <QRegularExpression>

namespace glovebox {

namespace {

/// What the hooks of the repository at the top of a grant really are, where that is not in its git folder.
QStringList hooksOutsideGitFolder(const QString &top, const QString &home)
{
    static const QRegularExpression setting(uR"re(^\s*hooksPath\s*=\s*"?([^"\r\n;#]*[^"\s;#]))re"_s,
                                            QRegularExpression::CaseInsensitiveOption
                                                | QRegularExpression::MultilineOption);
    const QString settings = top + u"/.git/config"_s;
    if (presenceOf(settings) != Presence::File)
        return {};
    const QString named = expandedPath(
        setting.match(QString::fromUtf8(readFile(settings, 1 << 20).value_or(""))).captured(1), home);
    const QDir hooks(QDir::cleanPath(QDir(top).absoluteFilePath(named.isEmpty() ? u".git/hooks"_s : named)));
    QStringList places{resolvedPath(hooks.path())};
    for (const QFileInfo &hook : hooks.entryInfoList(QDir::Files)) {
        if (hook.isSymLink())
            places.append(hook.canonicalFilePath());
    }
    places.removeIf([&](const QString &place) {
        return place == top || !isWithin(place, top) || isWithin(place, top + u"/.git"_s);
    });
    return places;
}

} // namespace

GrantedFiles::GrantedFiles(ProtectedPaths protectedPaths, QString home)
    : m_protectedPaths(std::move(protectedPaths))
    , m_rules(protectedNames(home))
    , m_home(std::move(home))
{
}

Result<> GrantedFiles::add(View &view, const Grant &grant, bool subprocess)
{
    using Access = View::Access;
    // Again, because what is protected may have changed since the grant was given.
    TRY(m_protectedPaths.check(grant));
    const Presence presence = presenceOf(grant.resolved);
    if (presence == Presence::Absent) {
        m_warnings
            << Tr::tr("%1 is granted but does not exist, so this run goes without it.").arg(grant.value);
        return {};
    }
    m_grants.append(grant);
    if (grant.value != grant.resolved)
        view.link(grant.value, grant.resolved);
    if (grant.kind == Grant::Kind::Socket) {
        view.grant(grant.resolved, Access::Connect, false);
        return {};
    }

    const bool writable = grant.kind == Grant::Kind::Write;
    const bool isFile = presence == Presence::File;
    addRule(grant.resolved,
            isFile                        ? FileGrant::Shape::File
            : isGitFolder(grant.resolved) ? FileGrant::Shape::GitFolder
                                          : FileGrant::Shape::Folder,
            writable);
    for (const QString &hook : writable ? hooksOutsideGitFolder(grant.resolved, m_home) : QStringList())
        m_rules.names.push_back({NameClass::RunsLater, hook.toStdString()});
    if (!isFile || !m_protectedPaths.isBrokered())
        view.grant(grant.resolved, writable ? Access::Write : Access::Read, !writable || subprocess);
    // A server that keeps to a list of folders would refuse a single file by itself.
    if (const QString folder = isFile ? parentOf(grant.value) : grant.value; !m_folders.contains(folder))
        m_folders.append(folder);
    return {};
}

Result<> GrantedFiles::addLinkedFolder(View &view, const QString &folder)
{
    const Grant grant{Grant::Kind::Read, folder, folder};
    TRY(m_protectedPaths.check(grant));
    const bool isWritable = std::ranges::any_of(m_grants, [&](const Grant &each) {
        return each.kind == Grant::Kind::Write && each.resolved == folder;
    });
    m_grants.append(grant);
    if (presenceOf(folder) == Presence::File) {
        view.expose(folder);
        return {};
    }
    view.grant(folder, isWritable ? View::Access::Write : View::Access::Read, true);
    if (!isWritable)
        addRule(folder, FileGrant::Shape::Folder, false);
    for (const QString &name :
         QDir(folder).entryList({u".env"_s, u".env.*"_s}, QDir::Files | QDir::Hidden | QDir::NoSymLinks)) {
        const QString file = folder + u'/' + name;
        if (std::ranges::count(m_grants, file, &Grant::resolved) > 0
            || !m_protectedPaths.check({Grant::Kind::Read, file, file}))
            continue;
        addRule(file, FileGrant::Shape::File, false);
        if (!m_protectedPaths.isBrokered())
            view.grant(file, View::Access::Read, false);
    }
    return {};
}

void GrantedFiles::addRule(const QString &path, FileGrant::Shape shape, bool writable)
{
    std::erase_if(m_rules.grants, [&](const FileGrant &each) { return toQString(each.path) == path; });
    m_rules.grants.push_back({path.toStdString(), path.toStdString(), shape, writable});
}

Result<> GrantedFiles::protect(View &view)
{
    auto [places, aboutSearch] = m_protectedPaths.survey(m_grants);
    m_warnings += aboutSearch;
    if (m_protectedPaths.isBrokered()) {
        const auto isInGrant = [&](const Protection &place) {
            return std::ranges::any_of(
                m_grants, [&](const Grant &each) { return isWithin(place.path, each.resolved); });
        };
        for (const Protection &place : std::as_const(places)) {
            if (isInGrant(place))
                m_rules.names.push_back(
                    {place.hides() ? NameClass::Key : NameClass::RunsLater, place.path.toStdString()});
        }
        // A rule holds for a file that comes later or is replaced. A folder's cover also hides what it lists.
        places.removeIf([&](const Protection &place) {
            return isInGrant(place) && presenceOf(place.path) == Presence::File;
        });
    }
    TRY_ASSIGN(const QStringList aboutCovers, view.protect(places));
    m_warnings += aboutCovers;

    // The broker finds these by name. The mount only gives one a place where no folder shows it.
    for (const FileGrant &grant : m_rules.grants) {
        if (const QString path = toQString(grant.path);
            grant.shape == FileGrant::Shape::File && !view.shows(path))
            view.grant(path, grant.writable ? View::Access::Write : View::Access::Read, !grant.writable);
    }
    return {};
}

} // namespace glovebox
