#include "base/locations.h"

#include "base/account.h"
#include "base/paths.h"
#include "base/windows/own_folder.h"
#include "host/user.h"

#include <shlobj.h>

namespace glovebox {
namespace {

/// The variable comes first, as it does for the clients whose files are there.
QString folderFrom(const char *variable, const QString &fallback)
{
    const QString value = qEnvironmentVariable(variable);
    return resolvedPath(isAbsolute(value) ? value : fallback);
}

} // namespace

System thisSystem()
{
    return System::Windows;
}

QString ownFolder()
{
    return resolvedPath(toQString(host::knownFolder(CSIDL_LOCAL_APPDATA)) + u"/Glovebox"_s);
}

QString Locations::findUsersFolders()
{
    home = folderFrom("USERPROFILE", Account::current().home);
    config = folderFrom("APPDATA", toQString(host::knownFolder(CSIDL_APPDATA)));
    session = ownFolder();
    defaultState = resolvedPath(folderFrom("LOCALAPPDATA", toQString(host::knownFolder(CSIDL_LOCAL_APPDATA)))
                                + u"/Glovebox"_s);
    return defaultState;
}

} // namespace glovebox
