#include "model/limits.h"

#include <array>

namespace glovebox {
namespace {

constexpr qint64 pebibyte = qint64{1} << 50;
constexpr qint64 threeWeeks = qint64{21} * 86'400'000; // Within the range of a timer.

// clang-format off
constexpr std::array<LimitKind, 14> kinds{{
    {u"memory",       QT_TRANSLATE_NOOP("Glovebox", "Memory"),                &Limits::memoryBytes,   Unit::Bytes,   4 * mebibyte, pebibyte},
    {u"cpu",          QT_TRANSLATE_NOOP("Glovebox", "CPU"),                   &Limits::cpuPercent,    Unit::Percent, 1,            102'400},
    {u"pids",         QT_TRANSLATE_NOOP("Glovebox", "Processes and threads"), &Limits::processes,     Unit::Count,   1,            1'000'000},
    {u"fds",          QT_TRANSLATE_NOOP("Glovebox", "Open files"),            &Limits::descriptors,   Unit::Count,   8,            1'048'576},
    {u"disk",         QT_TRANSLATE_NOOP("Glovebox", "Private disk"),          &Limits::diskBytes,     Unit::Bytes,   mebibyte,     pebibyte},
    {u"timeout",      QT_TRANSLATE_NOOP("Glovebox", "Time for a run"),        &Limits::runMillis,     Unit::Millis,  10,           threeWeeks},
    {u"call-timeout", QT_TRANSLATE_NOOP("Glovebox", "Time for a call"),       &Limits::callMillis,    Unit::Millis,  10,           threeWeeks},
    {u"cpu-time",     QT_TRANSLATE_NOOP("Glovebox", "Total CPU time"),        &Limits::cpuTimeMillis, Unit::Millis,  100,          threeWeeks},
    {u"cpu-weight",   QT_TRANSLATE_NOOP("Glovebox", "CPU weight"),            &Limits::cpuWeight,     Unit::Count,   1,            100},
    {u"file-size",    QT_TRANSLATE_NOOP("Glovebox", "Size of one file"),      &Limits::fileSizeBytes, Unit::Bytes,   1024,         pebibyte},
    {u"write-budget", QT_TRANSLATE_NOOP("Glovebox", "Written to grants"),     &Limits::writtenBytes,  Unit::Bytes,   1024,         pebibyte},
    {u"opens",        QT_TRANSLATE_NOOP("Glovebox", "Opens in grants"),       &Limits::opens,         Unit::Count,   1,            pebibyte},
    {u"connections",  QT_TRANSLATE_NOOP("Glovebox", "Connections in all"),    &Limits::connections,   Unit::Count,   1,            pebibyte},
    {u"connection-rate", QT_TRANSLATE_NOOP("Glovebox", "Connections a second"), &Limits::connectionsPerSecond, Unit::Count, 1,     100'000},
}};

constexpr std::array<Preset, 3> presets{{
    {u"restrictive", 30,  64,  3,   0,  0},
    {u"default",     50, 128,  5,   0,  0},
    {u"permissive",  80, 256, 10, 100, 10},
}};
// clang-format on

} // namespace

QString LimitKind::name() const
{
    return Tr::tr(label);
}

Result<qint64> LimitKind::parse(const QString &text) const
{
    if (isOptional() && text.trimmed().compare(u"none", Qt::CaseInsensitive) == 0)
        return 0;
    const Result<qint64> amount = parseAmount(text, unit);
    if (!amount) {
        return fail(ErrorCode::InvalidInput, Tr::tr("The limit “%1”: %2").arg(key, messageOf(amount.error())),
                    remedyOf(amount.error()));
    }
    if (*amount < least || *amount > most) {
        return fail(ErrorCode::InvalidInput,
                    Tr::tr("The limit “%1” cannot be %2.").arg(key, formatAmount(*amount, unit)),
                    Tr::tr("Choose a value from %1 to %2.").arg(format(least), format(most)));
    }
    return amount;
}

Result<> LimitKind::assign(LimitChanges &changes, const QString &text) const
{
    if (text.trimmed().isEmpty()) {
        changes.remove(key.toString());
        return {};
    }
    TRY_ASSIGN(changes[key.toString()], parse(text));
    return {};
}

QString LimitKind::format(qint64 amount) const
{
    return amount == 0 ? u"none"_s : formatAmount(amount, unit);
}

bool LimitKind::loosens(qint64 amount) const
{
    return isLooser(amount, Limits{}.*member);
}

bool isLooser(qint64 amount, qint64 than)
{
    return than != 0 && (amount == 0 || amount > than);
}

std::span<const LimitKind> limitKinds()
{
    return kinds;
}

const LimitKind *findLimitKind(QStringView key)
{
    const auto *found = std::ranges::find(kinds, key, &LimitKind::key);
    return found == kinds.end() ? nullptr : found;
}

Limits applied(Limits limits, const LimitChanges &changes)
{
    for (const auto &[key, amount] : changes.asKeyValueRange()) {
        if (const LimitKind *kind = findLimitKind(key))
            limits.*kind->member = amount;
    }
    return limits;
}

Result<Preset> Preset::named(const QString &name)
{
    const auto *found = std::ranges::find(presets, name, &Preset::name);
    if (found == presets.end()) {
        return fail(ErrorCode::InvalidInput, Tr::tr("There is no preset “%1”.").arg(name),
                    Tr::tr("Choose restrictive, default or permissive."));
    }
    return *found;
}

Limits Preset::limits() const
{
    return {.cpuPercent = cpuPercent,
            .memoryBytes = memoryMebibytes * mebibyte,
            .processes = 256,
            .descriptors = 1024,
            .diskBytes = 1024 * mebibyte,
            .runMillis = seconds * 1000,
            .connections = connections,
            .opens = opens};
}

} // namespace glovebox
