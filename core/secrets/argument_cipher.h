#pragma once

#include "base/locations.h"
#include "model/secret.h"
#include "secrets/vault.h"

#include <optional>

namespace glovebox {

struct CipherModule;

/// AES-256-GCM for the arguments of calls. Its key is kept as a secret is.
class ArgumentCipher {
public:
    static Result<Secret> makeKey(const Locations &locations);
    /// Blocks as revealSecret() does.
    static Result<ArgumentCipher> open(const Locations &locations, const Secret &key);

    /// Nonce, text and tag in Base64, between dots. It can be decrypted only as that run's. Empty if OpenSSL
    /// fails.
    [[nodiscard]] QByteArray encrypt(const QByteArray &plain, const QString &run) const;
    [[nodiscard]] std::optional<QByteArray> decrypt(const QByteArray &encrypted, const QString &run) const;

private:
    ArgumentCipher(const CipherModule *cipher, QByteArray key)
        : m_cipher(cipher)
        , m_key(std::move(key))
    {
    }

    const CipherModule *m_cipher;
    QByteArray m_key;
};

} // namespace glovebox
