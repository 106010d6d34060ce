#include "secrets/cipher/cipher.h"

#include <openssl/evp.h>
#include <openssl/rand.h>

#include <memory>

namespace glovebox::cipher {
namespace {

constexpr int keyBytes = 32;
constexpr int nonceBytes = 12;
constexpr int tagBytes = 16;

enum class Direction : std::uint8_t { Decrypt, Encrypt };

unsigned char *bytesOf(QByteArray &array)
{
    return reinterpret_cast<unsigned char *>(array.data());
}

Result<QByteArray> randomBytes(int count)
{
    QByteArray bytes(count, '\0');
    if (RAND_bytes(bytesOf(bytes), count) != 1)
        return fail(ErrorCode::System, Tr::tr("The system gives no random numbers."), {});
    return bytes;
}

/// In place.
bool transform(Direction direction, QByteArray key, QByteArray label, Sealed &sealed)
{
    const bool encrypts = direction == Direction::Encrypt;
    const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> owner(EVP_CIPHER_CTX_new(),
                                                                                EVP_CIPHER_CTX_free);
    EVP_CIPHER_CTX *context = owner.get();
    int count = 0;
    return key.size() == keyBytes && sealed.nonce.size() == nonceBytes && sealed.tag.size() == tagBytes
           && EVP_CipherInit_ex(context, EVP_aes_256_gcm(), nullptr, bytesOf(key), bytesOf(sealed.nonce),
                                encrypts)
                  == 1
           && EVP_CipherUpdate(context, nullptr, &count, bytesOf(label), static_cast<int>(label.size())) == 1
           && EVP_CipherUpdate(context, bytesOf(sealed.text), &count, bytesOf(sealed.text),
                               static_cast<int>(sealed.text.size()))
                  == 1
           && (encrypts
               || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_TAG, tagBytes, sealed.tag.data()) == 1)
           && EVP_CipherFinal_ex(context, bytesOf(sealed.text) + count, &count) == 1
           && (!encrypts
               || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, tagBytes, sealed.tag.data()) == 1);
}

} // namespace

Result<QByteArray> newKey()
{
    return randomBytes(keyBytes);
}

std::optional<Sealed> seal(const QByteArray &key, const QByteArray &label, const QByteArray &text)
{
    Sealed sealed{randomBytes(nonceBytes).value_or(QByteArray()), text, QByteArray(tagBytes, '\0')};
    return transform(Direction::Encrypt, key, label, sealed) ? std::optional(sealed) : std::nullopt;
}

std::optional<QByteArray> open(const QByteArray &key, const QByteArray &label, Sealed sealed)
{
    return transform(Direction::Decrypt, key, label, sealed) ? std::optional(sealed.text) : std::nullopt;
}

} // namespace glovebox::cipher
