#pragma once

#include "model/host.h"

#include <QHash>

namespace glovebox {

/// The sandbox's resolver. It answers every name with a stand-in address and asks nobody, so a look-up tells
/// nothing to the outside. The stand-in that a connection then goes to says which name was meant.
class NameService {
public:
    /// The reply to one DNS query. Empty for a packet that deserves none.
    QByteArray answer(QByteArrayView query);

    /// The name behind a stand-in, or else the address itself.
    [[nodiscard]] Host hostAt(const Address &address) const;

private:
    std::optional<std::uint32_t> standInFor(const Host &host);

    QList<Host> m_hosts;
    QHash<QString, std::uint32_t> m_standIns;
};

} // namespace glovebox
