#include "doctor/preparation.h"

#include "sandbox/windows/exemptions.h"

namespace glovebox {

Result<Preparation> Preparation::survey(const Locations &locations, Direction direction)
{
    TRY_ASSIGN(const Exemptions exemptions, Exemptions::survey(locations));
    const QStringList opening = direction == Direction::Fix ? exemptions.missing : QStringList();
    const QStringList closing = direction == Direction::Fix ? exemptions.needless : exemptions.open;
    Preparation preparation;
    for (const QString &name : opening)
        preparation.m_changes << Tr::tr("Let “%1” reach the broker. That also lets it reach every service on "
                                        "this computer's loopback.")
                                     .arg(name);
    for (const QString &name : closing)
        preparation.m_changes << Tr::tr("Close loopback to “%1”.").arg(name);
    preparation.m_work = [=] {
        return Exemptions::change(locations, closing, false).and_then([&] {
            return Exemptions::change(locations, opening, true);
        });
    };
    return preparation;
}

} // namespace glovebox
