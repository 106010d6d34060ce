#pragma once

#include "secrets/cipher/cipher.h"

namespace glovebox {

/// The cipher, for a run that records arguments. See loadModule().
struct CipherModule {
    static constexpr const char *library = "glovebox-arguments";
    static constexpr const char *symbol = "gloveboxCipher";

    decltype(&cipher::newKey) newKey;
    decltype(&cipher::seal) seal;
    decltype(&cipher::open) open;
};

} // namespace glovebox
