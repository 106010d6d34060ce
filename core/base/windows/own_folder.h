#pragma once

#include <QString>

namespace glovebox {

/// The default state folder, whatever the environment says. It also holds what all of a user's state folders
/// must share: the locks, and the containers' records.
QString ownFolder();

} // namespace glovebox
