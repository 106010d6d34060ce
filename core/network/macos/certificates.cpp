#include "network/network_settings.h"

namespace glovebox {

// The system's own OpenSSL, which no other program may load, has this file and no folder.
QByteArray systemAuthorities()
{
    return readAuthorities(u"/private/etc/ssl/cert.pem"_s).value_or("");
}

} // namespace glovebox
