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

qint64 currentMillis();

/// Which end of a day that is named without a time.
enum class DayEnd : std::uint8_t { First, Last };
/// Reads a moment as people type it, in local time: 2h, 3 days ago, yesterday, 14:30, 2026-12-24, or any of
/// ISO 8601. Both it and `now` are milliseconds since 1970.
Result<qint64> parseMoment(const QString &text, DayEnd end, qint64 now = currentMillis());
/// Its first and its last moment. A null text leaves that end open.
Result<std::pair<qint64, qint64>> parsePeriod(const QString &since, const QString &until);

} // namespace glovebox
