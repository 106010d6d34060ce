#include "base/files.h"
#include "network/network_settings.h"

#include <QFile>
#include <QLibrary>

#include <openssl/opensslv.h>

namespace glovebox {

// OpenSSL is loaded here and not linked, because few runs need it and every start would pay for it.
QByteArray systemAuthorities()
{
    QLibrary openSsl(u"crypto"_s, OPENSSL_SHLIB_VERSION);
    QByteArray found;
    for (const char *question : {"X509_get_default_cert_file", "X509_get_default_cert_dir"}) {
        if (const auto place = reinterpret_cast<const char *(*)()>(openSsl.resolve(question)))
            found += readAuthorities(QFile::decodeName(place())).value_or("");
    }
    // Where p11-kit keeps the authorities, OpenSSL's places are links to what it extracts, and may be left
    // out.
    return found.isEmpty()
               ? readAuthorities(u"/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem"_s).value_or("")
               : found;
}

} // namespace glovebox
