#include "fetching.h"

#include "model/approval.h"
#include "terminal.h"

namespace glovebox::cli {

void RightsOptions::declare(Arguments &arguments)
{
    arguments.flag(u"--allow-scripts"_s, m_scripts,
                   Tr::tr("Run packages' install scripts and build source distributions, confined"));
    arguments.repeated(u"--net"_s, "HOST[:PORT]", m_hosts,
                       Tr::tr("Let the install, not the tool, reach this host too"));
}

Result<InstallRights> RightsOptions::parse() const
{
    InstallRights rights{m_scripts};
    for (const QString &host : m_hosts) {
        TRY_ASSIGN(const Grant typed, parseGrant(Grant::Kind::Net, host, {}));
        TRY_ASSIGN(rights.hosts.grants.emplace_back(), vetGrant(typed, {}));
    }
    return rights;
}

Progress terminalProgress(const Interruption & /*interruption*/)
{
    return {[last = QString()](const QString &stage, const QString & /*detail*/) mutable {
                if (std::exchange(last, stage) != stage)
                    printNote(stage + u'…');
            },
            Interruption::wasRequested};
}

} // namespace glovebox::cli
