#pragma once

#include "model/host.h"
#include "model/run_event.h"

namespace glovebox {

/// One connection, once it is over.
struct ConnectionRecord {
    Destination destination;
    bool inbound = false;
    Verdict verdict = Verdict::Allowed;
    QString rule;
    std::optional<Address>
        address; ///< The one dialled or refused. Empty through a proxy, whose job the check then is.
    bool proxied = false;
    QString detail;
    qint64 sentBytes = 0;
    qint64 receivedBytes = 0;
    qint64 millis = 0;

    [[nodiscard]] events::Connection asEvent(const QString &function) const;
};

} // namespace glovebox
