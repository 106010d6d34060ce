#include "plan/home_view.h"

#include "base/foreign_files.h"
#include "base/paths.h"
#include "model/sandbox_paths.h"

#include <QDir>

namespace glovebox {
namespace {

QStringList namesIn(const QString &folder, QDir::Filters more = {})
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot | more,
                                  QDir::Unsorted);
}

/// The user's home itself is there, and cannot be written.
HomeView withUsersHome(const QString &usersHome, const QString &privateFolder, const QString &secondName)
{
    QStringList own = namesIn(privateFolder, QDir::Hidden);
    own.removeIf([&](const QString &name) {
        return name == u".cache" || name == u".config" || name == u".local" || name == u"AppData"
               || !holdsData(privateFolder + u'/' + name);
    });
    // No variable would lead the tool to that data, so it keeps the home that it has.
    if (!own.isEmpty())
        return {secondName};
    return {.path = usersHome,
            .variables = {{u"XDG_CACHE_HOME"_s, secondName + u"/.cache"_s},
                          {u"XDG_CONFIG_HOME"_s, secondName + u"/.config"_s},
                          {u"XDG_DATA_HOME"_s, secondName + u"/.local/share"_s},
                          {u"XDG_STATE_HOME"_s, secondName + u"/.local/state"_s}}};
}

bool isTheSandboxsOwn(const QString &path)
{
    return isWithinAny(path, {u"/proc"_s, u"/dev"_s, u"/sys"_s, sandbox_paths::own.toString()});
}

} // namespace

HomeView HomeView::place(View &view, const QString &usersHome, const QString &privateFolder,
                         const QString &secondName, bool executable)
{
    // That of a system account may be any folder.
    if (usersHome.size() <= 1 || isTheSandboxsOwn(usersHome)
        || isWithinAny(usersHome, {u"/usr"_s, u"/bin"_s, u"/sbin"_s}) || usersHome == u"/tmp")
        return {secondName};
    for (const Route::Link &link : traceRoute(QDir::homePath()).links)
        view.link(link.path, link.target);
    if (view.shows(usersHome))
        return withUsersHome(usersHome, privateFolder, secondName);

    QStringList usersNames = namesIn(usersHome);
    for (const QString &name : namesIn(privateFolder)) {
        if (usersNames.contains(name) && holdsData(privateFolder + u'/' + name))
            usersNames.removeOne(name);
    }
    view.placeHome(usersHome, privateFolder, executable, usersNames);
    return {usersHome, true, usersNames};
}

HomeView HomeView::onWindows(const QString &usersHome, const QString &privateFolder,
                             const QString &secondName)
{
    HomeView home = withUsersHome(usersHome, privateFolder, secondName);
    home.variables.insert(u"APPDATA"_s, secondName + u"/AppData/Roaming"_s);
    return home;
}

bool placeWorkingFolder(View &view, const QString &folder)
{
    if (!folder.startsWith(u'/') || isTheSandboxsOwn(folder))
        return false;
    if (folder.size() > 1 && !view.shows(folder) && !view.hasEntry(folder))
        view.add(View::Kind::Empty, folder);
    return true;
}

} // namespace glovebox
