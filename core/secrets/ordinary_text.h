#pragma once

#include <QString>

namespace glovebox {

/// Whether it reads as words and small numbers, as "created_at" and "eu-west-1" do and a random key does not.
bool isMadeOfWords(const QString &value);

/// Whether it may stand in a text without being meant as the secret, as "postgres" may. To mask such a value
/// would change what is no secret, and tell the reader what the value is.
bool couldBeOrdinaryText(const QString &value);

} // namespace glovebox
