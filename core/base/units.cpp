#include "base/units.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

#include <chrono>
#include <cmath>
#include <cstdio>
#include <span>

namespace glovebox {
namespace {

struct Suffix {
    QStringView shown;
    QStringView typed; ///< Lower-case spellings between bars; an empty one allows a bare number.
    qint64 factor;
};

std::span<const Suffix> suffixesOf(Unit unit)
{
    static constexpr std::array<Suffix, 5> bytes{{{u" B", u"|b|byte|bytes", 1},
                                                  {u" KiB", u"k|kb|ki|kib", 1LL << 10},
                                                  {u" MiB", u"m|mb|mi|mib", 1LL << 20},
                                                  {u" GiB", u"g|gb|gi|gib", 1LL << 30},
                                                  {u" TiB", u"t|tb|ti|tib", 1LL << 40}}};
    static constexpr std::array<Suffix, 5> millis{{{u" ms", u"ms|msec", 1},
                                                   {u" s", u"|s|sec|secs|second|seconds", 1000},
                                                   {u" min", u"m|min|mins|minute|minutes", 60'000},
                                                   {u" h", u"h|hr|hrs|hour|hours", 3'600'000},
                                                   {u" d", u"d|day|days", 86'400'000}}};
    static constexpr std::array<Suffix, 1> percent{{{u"%", u"|%", 1}}};
    static constexpr std::array<Suffix, 1> count{{{u"", u"", 1}}};
    switch (unit) {
    case Unit::Bytes:
        return bytes;
    case Unit::Millis:
        return millis;
    case Unit::Percent:
        return percent;
    case Unit::Count:
        break;
    }
    return count;
}

Failure notAnAmount(const QString &text, Unit unit)
{
    switch (unit) {
    case Unit::Bytes:
        return fail(ErrorCode::InvalidInput, Tr::tr("“%1” is not a size.").arg(text),
                    Tr::tr("Write a number and a unit, such as 512M or 1.5G."));
    case Unit::Millis:
        return fail(ErrorCode::InvalidInput, Tr::tr("“%1” is not a length of time.").arg(text),
                    Tr::tr("Write a number and a unit, such as 90s or 5m."));
    case Unit::Percent:
        return fail(ErrorCode::InvalidInput, Tr::tr("“%1” is not a percentage.").arg(text),
                    Tr::tr("Write a share of one core, such as 50% or 200%."));
    case Unit::Count:
        break;
    }
    return fail(ErrorCode::InvalidInput, Tr::tr("“%1” is not a whole number.").arg(text),
                Tr::tr("Write digits only, such as 256."));
}

} // namespace

Result<qint64> parseAmount(const QString &text, Unit unit)
{
    // A comma before three digits could be a decimal or a thousands separator, so it matches nothing.
    static const QRegularExpression term(uR"(\G([0-9]+(?:\.[0-9]+|,[0-9]{1,2})?|\.[0-9]+) ?([a-z%]*) ?)"_s);
    constexpr double largest = 1e18;

    const QString typed = text.simplified().toLower();
    const auto suffixes = suffixesOf(unit);
    double total = 0;
    qsizetype position = 0;
    do {
        const QRegularExpressionMatch match = term.match(typed, position);
        const auto suffix = std::ranges::find_if(suffixes, [&](const Suffix &each) {
            return each.typed.split(u'|').contains(match.capturedView(2));
        });
        // Only a time may have several terms, and then each needs its unit.
        const bool alone = position == 0 && match.capturedEnd() == typed.size();
        if (!match.hasMatch() || suffix == suffixes.end()
            || (!alone && (unit != Unit::Millis || match.capturedLength(2) == 0)))
            return notAnAmount(text, unit);
        total += match.captured(1).replace(u',', u'.').toDouble() * static_cast<double>(suffix->factor);
        position = match.capturedEnd();
    } while (position < typed.size());

    const bool mustBeWhole = unit == Unit::Count || unit == Unit::Percent;
    if (total > largest || (mustBeWhole && total != std::floor(total)))
        return notAnAmount(text, unit);
    return std::llround(total);
}

QString formatAmount(qint64 amount, Unit unit)
{
    const auto suffixes = suffixesOf(unit);
    const Suffix *chosen = suffixes.data();
    for (const Suffix &suffix : suffixes) {
        if (amount >= suffix.factor)
            chosen = &suffix;
    }
    QString number =
        QString::number(static_cast<double>(amount) / static_cast<double>(chosen->factor), 'f', 1);
    if (number.endsWith(u".0"))
        number.chop(2);
    return number.replace(u'.', Tr::tr("1.5", "a number, for its decimal sign").mid(1, 1))
        .append(chosen->shown);
}

QString formatTime(qint64 millis)
{
    // Not with Qt's formatting, which takes as long as a tenth of all that relays and records a call.
    using namespace std::chrono;
    const sys_time<milliseconds> time{milliseconds(millis)};
    if (time < sys_days(1y / January / 1) || time >= sys_days(10'000y / January / 1))
        return {};
    const year_month_day date(floor<days>(time));
    const hh_mm_ss clock(time - floor<days>(time));
    std::array<char, 80> text{};
    const int length = std::snprintf(
        text.data(), text.size(), "%04d-%02u-%02uT%02d:%02d:%02d.%03dZ", static_cast<int>(date.year()),
        static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
        static_cast<int>(clock.hours().count()), static_cast<int>(clock.minutes().count()),
        static_cast<int>(clock.seconds().count()), static_cast<int>(clock.subseconds().count()));
    return QString::fromLatin1(text.data(), length);
}

qint64 currentMillis()
{
    return QDateTime::currentMSecsSinceEpoch();
}

Result<std::pair<qint64, qint64>> parsePeriod(const QString &since, const QString &until)
{
    TRY_ASSIGN(const qint64 first, since.isNull() ? 0 : parseMoment(since, DayEnd::First));
    TRY_ASSIGN(const qint64 last,
               until.isNull() ? std::numeric_limits<qint64>::max() : parseMoment(until, DayEnd::Last));
    return std::pair(first, last);
}

namespace {

/// `name` or `clock` may be empty.
QDateTime momentOn(const QString &name, const QString &clock, DayEnd end, QDate today)
{
    const QDate day = name == u"yesterday"                 ? today.addDays(-1)
                      : name.isEmpty() || name == u"today" ? today
                                                           : QDate::fromString(name, u"yyyy-M-d"_s);
    if (clock.isEmpty())
        return end == DayEnd::First ? day.startOfDay() : day.endOfDay();
    const QTime time = QTime::fromString(clock, clock.count(u':') == 1 ? u"H:mm"_s : u"H:mm:ss"_s);
    return time.isValid() ? QDateTime(day, time) : QDateTime();
}

} // namespace

Result<qint64> parseMoment(const QString &text, DayEnd end, qint64 now)
{
    static const QRegularExpression dayAndTime(
        uR"(\A(today|yesterday|\d{4}-\d\d?-\d\d?)?(?:(?:\A| | at |t)(\d\d?:\d\d(?::\d\d)?))?\z)"_s);
    static const QRegularExpression weeks(uR"(\A(\d{1,4}) ?(?:w|weeks?)\z)"_s);
    QString typed = text.simplified().toLower();
    if (typed == u"now")
        return now;
    if (const QRegularExpressionMatch parts = dayAndTime.match(typed); parts.hasMatch() && !typed.isEmpty()) {
        const QDateTime moment =
            momentOn(parts.captured(1), parts.captured(2), end, QDateTime::fromMSecsSinceEpoch(now).date());
        if (moment.isValid())
            return moment.toMSecsSinceEpoch();
    } else if (const qint64 exact = parseTime(typed.toUpper().replace(u' ', u'T'));
               exact != 0 && typed.contains(u':')) {
        return exact;
    }
    if (typed.endsWith(u" ago"))
        typed.chop(4);
    if (const QRegularExpressionMatch count = weeks.match(typed); count.hasMatch())
        typed = u"%1d"_s.arg(count.captured(1).toInt() * 7);
    if (const Result<qint64> millis = parseAmount(typed, Unit::Millis))
        return now - *millis;
    return fail(ErrorCode::InvalidInput, Tr::tr("“%1” is not a time.").arg(text),
                Tr::tr("Write it as 2h, 7d, yesterday, 14:30 or 2026-12-24."));
}

qint64 parseTime(const QString &text)
{
    const QDateTime moment = QDateTime::fromString(text, Qt::ISODateWithMs);
    return moment.isValid() ? moment.toMSecsSinceEpoch() : 0;
}

} // namespace glovebox
