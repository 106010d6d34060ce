#pragma once

#include <QString>

namespace glovebox {

using Qt::StringLiterals::operator""_s;

} // namespace glovebox
