#pragma once

#include "file_request.h"

namespace glovebox::launcher {

OrErrno<> renameFile(FileRequest &request);

/// Whether something that may be a symlink, or hold one, may get this name.
OrErrno<> checkPlaceForLink(FileRequest &request, const Subject &subject);

} // namespace glovebox::launcher
