#include "network/connection_record.h"

namespace glovebox {

events::Connection ConnectionRecord::asEvent(const QString &function) const
{
    using enum events::Connection::Direction;
    return {destination.host.text(),
            destination.port,
            inbound ? In : Out,
            verdict,
            rule,
            sentBytes,
            receivedBytes,
            millis,
            address ? std::optional(address->toString()) : std::nullopt,
            proxied ? std::optional(u"proxy"_s) : std::nullopt,
            detail.isEmpty() ? std::nullopt : std::optional(detail),
            function};
}

} // namespace glovebox
