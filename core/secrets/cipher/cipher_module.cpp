#include "secrets/cipher/cipher_module.h"

extern "C" Q_DECL_EXPORT const glovebox::CipherModule *gloveboxCipher()
{
    using namespace glovebox;
    static constexpr CipherModule entry{cipher::newKey, cipher::seal, cipher::open};
    return &entry;
}
