#pragma once

#include "base/error.h"

/// AES-256-GCM. A text's label is authenticated with it, so that one cannot stand for another.
namespace glovebox::cipher {

struct Sealed {
    QByteArray nonce;
    QByteArray text;
    QByteArray tag;
};

Result<QByteArray> newKey();
/// Nothing if the key is not one.
std::optional<Sealed> seal(const QByteArray &key, const QByteArray &label, const QByteArray &text);
/// Nothing if any of the three is not what it was.
std::optional<QByteArray> open(const QByteArray &key, const QByteArray &label, Sealed sealed);

} // namespace glovebox::cipher
