#include "runs/kill_switch.h"

#include "base/files.h"
#include "base/paths.h"

#include <QFileInfo>

namespace glovebox {

bool KillSwitch::isThrown() const
{
    return QFileInfo::exists(m_file);
}

Result<> KillSwitch::check() const
{
    if (!isThrown())
        return {};
    return fail(ErrorCode::Refused, Tr::tr("Glovebox's kill switch is thrown, so no tool can start."),
                Tr::tr("Choose Resume in the Glovebox window, or run “glovebox resume”."));
}

Result<> KillSwitch::latch() const
{
    // Empty, so that a full disk is no obstacle.
    if ((makePrivateFolder(parentOf(m_file))
         && QFile(m_file).open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner))
        || isThrown())
        return {};
    return fail(
        ErrorCode::System,
        Tr::tr("Every run was ended, but %1 could not be created, so tools can start again.").arg(m_file),
        Tr::tr("Check the folder's permissions, and that the disk has room."));
}

Result<> KillSwitch::unlatch() const
{
    QFile file(m_file);
    return file.remove() ? Result<>() : fileFailure(m_file, file.errorString());
}

} // namespace glovebox
