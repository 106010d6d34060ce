#include "doctor/machine.h"

#include "plan/runtime_finder.h"
#include "sandbox/obstacles.h"

#include <QSysInfo>

namespace glovebox {

QList<Fact> machineFacts(const Locations &locations)
{
    QList<Fact> facts{{u"glovebox"_s, u"Glovebox"_s, QStringLiteral(GLOVEBOX_VERSION)},
                      {u"system"_s, Tr::tr("System"), QSysInfo::prettyProductName()},
                      {u"kernel"_s, Tr::tr("Kernel"),
                       QSysInfo::kernelVersion() + u' ' + QSysInfo::currentCpuArchitecture()}};
    if (const QString container = Obstacles::detect().container; !container.isEmpty())
        facts.append({u"container"_s, Tr::tr("Container"), container});
    for (const auto &[command, label] :
         {std::pair{u"node"_s, u"Node.js"_s}, std::pair{u"python"_s, u"Python"_s}}) {
        const Result<Runtime> runtime = RuntimeFinder(locations, {}).find(command);
        facts.append({command, label, runtime ? runtime->path : Tr::tr("not found")});
    }
    return facts;
}

} // namespace glovebox
