#include "secrets/argument_cipher.h"

#include "base/module.h"
#include "secrets/cipher/cipher_module.h"
#include "secrets/vault.h"

#include <QByteArrayList>

namespace glovebox {

Result<Secret> ArgumentCipher::makeKey(const Locations &locations)
{
    TRY_ASSIGN(const CipherModule *loaded, loadModule<CipherModule>(locations));
    TRY_ASSIGN(const QByteArray key, loaded->newKey());
    return keepSecret(locations, u"recorded-arguments"_s, QString::fromLatin1(key.toBase64()));
}

Result<ArgumentCipher> ArgumentCipher::open(const Locations &locations, const Secret &key)
{
    TRY_ASSIGN(const CipherModule *loaded, loadModule<CipherModule>(locations));
    const Result<QString> revealed = revealSecret(locations, key);
    const ArgumentCipher opened(loaded, QByteArray::fromBase64(revealed.value_or(QString()).toLatin1()));
    if (opened.encrypt("trial", u"trial"_s).isEmpty()) {
        return fail(ErrorCode::System,
                    Tr::tr("The key for recorded arguments cannot be read. %1")
                        .arg(revealed ? QString() : messageOf(revealed.error())),
                    Tr::tr("Unlock the keychain, or stop recording arguments in Glovebox's settings."));
    }
    return opened;
}

QByteArray ArgumentCipher::encrypt(const QByteArray &plain, const QString &run) const
{
    const std::optional<cipher::Sealed> sealed = m_cipher->seal(m_key, run.toUtf8(), plain);
    if (!sealed)
        return {};
    return QByteArrayList{sealed->nonce.toBase64(), sealed->text.toBase64(), sealed->tag.toBase64()}.join(
        '.');
}

std::optional<QByteArray> ArgumentCipher::decrypt(const QByteArray &encrypted, const QString &run) const
{
    const QByteArrayList parts = encrypted.split('.');
    const auto part = [&](qsizetype index) { return QByteArray::fromBase64(parts.value(index)); };
    return m_cipher->open(m_key, run.toUtf8(), {part(0), part(1), part(2)});
}

} // namespace glovebox
