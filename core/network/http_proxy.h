#pragma once

#include "model/host.h"

namespace glovebox {

/// Inside a sandbox, any port of this name is an HTTP proxy that leads to the same rules. It is for systems
/// where the broker cannot be transparent.
constexpr QStringView frontEndName = u"proxy.glovebox.internal";

constexpr qsizetype maxHeadBytes = qsizetype{32} * 1024;

/// What a client asked of the front end.
struct ProxyRequest {
    Destination destination;
    bool isTunnel = false;
    QByteArray forServer;   ///< A plain request, rewritten for its server.
    QByteArray credentials; ///< "USER:PASSWORD", if it gave them.

    /// `head` ends with the empty line.
    static Result<ProxyRequest> parse(const QByteArray &head);
};

QByteArray tunnelGranted();
QByteArray proxyChallenge();
QByteArray proxyRefusal(const QString &why);

/// For a company's proxy. `credentials` is "USER:PASSWORD", or empty.
QByteArray tunnelRequest(const Destination &destination, const QByteArray &credentials);
Result<> checkTunnelReply(const QByteArray &head);

} // namespace glovebox
