#include "base/session_bus.h"

#include "base/literals.h"

#include <QFileInfo>

namespace glovebox {

QString sessionBusAddress(const Locations &locations)
{
    if (const QString named = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS"); !named.isEmpty())
        return named == u"disabled:" ? QString() : named;
    const QString usual = locations.session + u"/bus"_s;
    return QFileInfo::exists(usual)
               ? u"unix:path="_s + QString::fromLatin1(usual.toUtf8().toPercentEncoding("/"))
               : QString();
}

} // namespace glovebox
