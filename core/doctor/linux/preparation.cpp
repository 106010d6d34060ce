#include "doctor/preparation.h"

#include "protocol/linux/preparation.h"
#include "sandbox/linux/privileged_helper.h"

namespace glovebox {
namespace {

QString changeTo(const PreparedFile &file, Preparation::Direction direction)
{
    const bool isProfile = file.purpose == PreparedFile::Purpose::AllowNamespaces;
    if (direction == Preparation::Direction::Undo)
        return isProfile ? Tr::tr("Unload and remove %1.") : Tr::tr("Remove %1, and have systemd reload.");
    return isProfile ? Tr::tr("Write and load %1, an AppArmor profile that lets Glovebox's launcher use user "
                              "namespaces.")
                     : Tr::tr("Write %1, which delegates the cpu, memory and pids controllers to each user "
                              "from their next login, and have systemd reload.");
}

} // namespace

Result<Preparation> Preparation::survey(const Locations & /*locations*/, Direction direction)
{
    using State = PreparedFile::State;
    TRY_ASSIGN(const PrivilegedHelper helper, PrivilegedHelper::find());
    Preparation preparation;
    preparation.m_work = [helper, direction] {
        return direction == Direction::Fix ? helper.prepare() : helper.undo();
    };
    for (const PreparedFile &file : preparedFiles(helper.launcherPath().toStdString())) {
        const QString path = toQString(file.path);
        if (file.state == State::Foreign)
            preparation.m_leftAlone
                << Tr::tr("%1 is not as Glovebox writes it, and is left alone.").arg(path);
        if (file.state == (direction == Direction::Fix ? State::Missing : State::Written)) {
            preparation.m_changes << changeTo(file, direction).arg(path);
            preparation.m_details += path + u":\n"_s + toQString(file.content) + u'\n';
        }
    }
    return preparation;
}

} // namespace glovebox
