#include "network/network_settings.h"
#include "protocol/windows/system.h"

#include <wincrypt.h>

namespace glovebox {

QByteArray systemAuthorities()
{
    constexpr qsizetype lineLength = 64;
    const std::unique_ptr<void, decltype([](HCERTSTORE owned) { ::CertCloseStore(owned, 0); })> store(
        ::CertOpenSystemStoreW(0, L"ROOT"));
    QByteArray all;
    // Each call frees the certificate that it is given.
    for (PCCERT_CONTEXT each = nullptr;
         store && (each = ::CertEnumCertificatesInStore(store.get(), each)) != nullptr;) {
        const QByteArray encoded =
            QByteArray(reinterpret_cast<const char *>(each->pbCertEncoded), each->cbCertEncoded).toBase64();
        all += "-----BEGIN CERTIFICATE-----\n";
        for (qsizetype start = 0; start < encoded.size(); start += lineLength)
            all += encoded.mid(start, lineLength) + '\n';
        all += "-----END CERTIFICATE-----\n";
    }
    return all;
}

} // namespace glovebox
