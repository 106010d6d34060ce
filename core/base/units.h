#pragma once

#include "base/error.h"

#include <cstdint>

namespace glovebox {

enum class Unit : std::uint8_t { Bytes, Millis, Percent, Count };

/// Reads an amount as people type it: 512M, 512 MiB, 1.5g, 90s, 1h30m, 50%. Sizes are powers of 1024.
Result<qint64> parseAmount(const QString &text, Unit unit);

/// For people, rounded to one decimal. parseAmount() reads it.
QString formatAmount(qint64 amount, Unit unit);

/// Milliseconds since 1970, as ISO 8601 in UTC.
QString formatTime(qint64 millis);
/// Zero for any other text.
qint64 parseTime(const QString &text);

} // namespace glovebox
