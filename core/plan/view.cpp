#include "plan/view.h"

#include "base/paths.h"

#include <QFileInfo>

#include <ranges>

namespace glovebox {

void View::add(Kind kind, const QString &path, const QString &source, Access access, bool executable)
{
    m_entries[path] = {kind, path.toStdString(), source.toStdString(), access, executable};
}

void View::grant(const QString &path, Access access, bool executable)
{
    add(Kind::Host, path, path, access, executable);
    m_entries[path].guarded = access != Access::Connect;
}

void View::placeHome(const QString &path, const QString &privateFolder, bool executable,
                     QStringList usersNames)
{
    add(Kind::Host, path, privateFolder, Access::Write, executable);
    m_home = path;
    m_usersNames = std::move(usersNames);
}

// Apart from a grant that holds it, since programs in one can be executed only at a price.
void View::expose(const QString &path)
{
    const ViewEntry *outer = enclosingHostEntry(path);
    if ((!outer || outer->access != Access::Read || outer->guarded) && presenceOf(path) != Presence::Absent)
        add(Kind::Host, path, path, Access::Read, true);
}

void View::exposeThroughLinks(const QString &path)
{
    const Route route = traceRoute(path);
    if (route.destination.isEmpty())
        return;
    for (const Route::Link &each : route.links)
        link(each.path, each.target);
    expose(route.destination);
}

void View::generate(const QString &path, const QString &text)
{
    // Within a folder of the host's, there must be a plain file to mount it on.
    const bool hasPlace = !shows(path) || (QFileInfo(path).isFile() && linkTarget(path).isEmpty());
    if (hasPlace && !m_entries.contains(path))
        add(Kind::Text, path, text);
}

void View::link(const QString &path, const QString &target)
{
    m_links.emplace(path, target);
}

Result<QStringList> View::protect(QList<Protection> places)
{
    // Outer places first: what lies in a hidden folder needs no cover of its own.
    std::ranges::sort(places, {}, [](const Protection &place) { return std::pair(place.path, place.kind); });
    QStringList warnings;
    for (const Protection &place : places) {
        const ViewEntry *outer = enclosingHostEntry(place.path);
        const bool grantedByName = m_entries.contains(place.path);
        if (!outer || grantedByName || (!place.hides() && outer->access != Access::Write))
            continue;
        const Presence presence = presenceOf(place.path);
        if (presence == Presence::Absent)
            continue;
        if (presence == Presence::Unknown || presence == Presence::Link) {
            return fail(ErrorCode::Refused,
                        Tr::tr("%1 cannot be examined, so it cannot be protected.").arg(place.path),
                        Tr::tr("Check the links and the permissions of the folders above it. A tool may have "
                               "changed them."));
        }

        if (place.isLinked && outer->access == Access::Write)
            warnings << Tr::tr(
                            "%1 is protected, but the tool may be able to replace the link that leads to it.")
                            .arg(place.path);
        if (presence == Presence::File)
            warnings << Tr::tr("%1 is a single file: its protection ends if it is replaced during the run.")
                            .arg(place.path);
        if (place.hides())
            add(presence == Presence::Folder ? Kind::Empty : Kind::Text, place.path);
        else
            grant(place.path, Access::Read, true);
    }
    return warnings;
}

bool View::shows(const QString &path) const
{
    return enclosingHostEntry(path) != nullptr;
}

std::vector<ViewEntry> View::entries() const
{
    View complete = *this;
    for (const auto &entry : m_entries) {
        complete.pinAncestorsOf(entry.first);
        complete.sealAncestorsOf(entry.first);
    }
    for (const auto &[path, target] : m_links) {
        if (!complete.hasRoomForLink(path))
            continue;
        complete.add(Kind::Link, path, target);
        complete.sealAncestorsOf(path);
    }
    // A path sorts before all that lies beneath it.
    std::vector<ViewEntry> ordered;
    ordered.reserve(complete.m_entries.size());
    for (auto &entry : complete.m_entries)
        ordered.push_back(std::move(entry.second));
    return ordered;
}

const ViewEntry *View::enclosing(QString path) const
{
    for (; path.size() > 1; path = parentOf(path)) {
        if (const auto found = m_entries.find(path); found != m_entries.end())
            return &found->second;
    }
    return nullptr;
}

const ViewEntry *View::enclosingHostEntry(const QString &path) const
{
    const ViewEntry *outer = enclosing(path);
    return outer && outer->kind == Kind::Host && outer->source == outer->path ? outer : nullptr;
}

// A mount point cannot be renamed. Without pins, a tool could move a covered folder's parent aside and put
// its own in that place, or find the folder uncovered under its new name in the next run.
void View::pinAncestorsOf(const QString &path)
{
    const ViewEntry *outer = enclosingHostEntry(parentOf(path));
    if (!outer || outer->access != Access::Write)
        return;
    for (QString folder = parentOf(path); !m_entries.contains(folder); folder = parentOf(folder))
        grant(folder, Access::Write, outer->executable);
}

// The folders that lead to a grant beneath /tmp or the home look like the host's. A write there must fail,
// not vanish.
void View::sealAncestorsOf(const QString &path)
{
    const ViewEntry *outer = enclosing(parentOf(path));
    const qsizetype end = outer ? path.indexOf(u'/', toQString(outer->path).size() + 1) : -1;
    if (end > 0
        && (outer->kind == Kind::Scratch
            || (toQString(outer->path) == m_home && m_usersNames.contains(nameOf(path.left(end))))))
        add(Kind::Empty, path.left(end));
}

bool View::hasRoomForLink(const QString &path) const
{
    const ViewEntry *outer = enclosing(path);
    const auto next = m_entries.lower_bound(path + u'/');
    return !m_entries.contains(path) && (next == m_entries.end() || !isWithin(next->first, path))
           && (!outer || outer->kind == Kind::Empty || outer->kind == Kind::Scratch
               || toQString(outer->path) == m_home);
}

} // namespace glovebox
