#include "host/user.h"
#include "plan/view.h"

#include <QDir>

#include <shlobj.h>

namespace glovebox {

QStringList systemProgramFolders()
{
    return {QDir::fromNativeSeparators(toQString(host::knownFolder(CSIDL_SYSTEM)))};
}

} // namespace glovebox
