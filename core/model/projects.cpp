#include "model/projects.h"

#include "base/paths.h"

#include <QDir>

namespace glovebox {

QString projectAround(const QString &folder, const Request &request, const QString &home)
{
    // Some clients start their servers in "/", or where they are installed.
    if (isWithin(home, folder) || !QFileInfo(folder).isDir() || !QFileInfo(folder).isWritable())
        return {};
    for (QString above = folder; !isWithin(home, above); above = parentOf(above)) {
        const auto isThere = [&](const Grant &grant) {
            return QFileInfo::exists(above + u'/' + grant.value);
        };
        if (std::ranges::all_of(request.inEachProject, isThere))
            return above;
    }
    return folder;
}

QList<Grant> wantedIn(const QString &project, const Request &request)
{
    using enum Grant::Kind;
    const QList<Grant> besideWorktree = offersFor({Read, project, project});
    Policy wanted;
    for (Grant grant :
         request.inEachProject.isEmpty() ? QList<Grant>{{Write, u"."_s}} : request.inEachProject) {
        // A linked worktree's ".git" only says where the real one is.
        const bool liesElsewhere = grant.value == u".git" && !besideWorktree.isEmpty();
        grant.value =
            liesElsewhere ? besideWorktree.first().value : QDir::cleanPath(project + u'/' + grant.value);
        // Reading stands by itself, so that it can be allowed without writing.
        if (liesElsewhere || grant.value == project)
            wanted.add(Grant{Read, grant.value});
        wanted.add(grant);
    }
    return wanted.grants;
}

} // namespace glovebox
