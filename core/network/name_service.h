#pragma once

#include "model/host.h"

#include <QHash>

namespace glovebox {

/// The sandbox's resolver. It answers every name with a virtual address and asks nobody, so a look-up tells
/// nothing to the outside. The virtual address that a connection then goes to says which name was meant.
class NameService {
public:
    /// The reply to one DNS query. Empty for a packet that deserves none.
    QByteArray answer(QByteArrayView query);

    /// The name behind a virtual address, or else the address itself.
    [[nodiscard]] Host hostAt(const Address &address) const;

private:
    std::optional<std::uint32_t> addressFor(const Host &host);

    QList<Host> m_hosts;
    QHash<QString, std::uint32_t> m_addresses;
};

} // namespace glovebox
