#include "plan/view.h"

namespace glovebox {

QStringList systemProgramFolders()
{
    return {u"/opt/homebrew/bin"_s, u"/usr/local/bin"_s, u"/usr/bin"_s, u"/bin"_s};
}

} // namespace glovebox
