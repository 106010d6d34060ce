#pragma once

#include "model/host.h"
#include "protocol/owned.h"

#include <openssl/ssl.h>

#include <memory>
#include <mutex>

namespace glovebox::intercept {

using Certificate = Owned<X509, X509_free>;
using Key = Owned<EVP_PKEY, EVP_PKEY_free>;
using TlsContext = Owned<SSL_CTX, SSL_CTX_free>;
/// It reads and writes memory, not a socket.
using TlsSession = Owned<SSL, SSL_free>;

/// Why OpenSSL last failed on this thread.
QString tlsProblem();

/// A certificate authority for one run. Its key is never written anywhere.
class Authority {
public:
    static Result<Authority> create();

    [[nodiscard]] QByteArray pem() const;
    /// For answering a tool in that host's name.
    [[nodiscard]] Result<TlsSession> impersonate(const Host &host) const;

private:
    Key m_key;
    Key m_hostKey;
    Certificate m_certificate;
    TlsContext m_context;
};

/// Whom the real servers' certificates may come from.
class Trust {
public:
    explicit Trust(QByteArray pem)
        : m_pem(std::move(pem))
    {
    }

    /// Its handshake fails unless the server proves that name or address.
    [[nodiscard]] Result<TlsSession> approach(const QString &serverName) const;

private:
    QByteArray m_pem;
    // Reading them takes too long for a tool's start.
    mutable std::once_flag m_read;
    mutable TlsContext m_context;
};

} // namespace glovebox::intercept
