#pragma once

#include "base/error.h"
#include "model/provenance.h"

namespace glovebox {

/// Checks a bundle's signature, if it has one, and leaves in the file exactly the bytes that were signed.
/// `authorities` are the certificates to trust, in PEM.
Result<Signer> takeSignature(const QString &bundle, const QByteArray &authorities);

} // namespace glovebox
