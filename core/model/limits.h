#pragma once

#include "base/units.h"
#include "protocol/limits.h"

#include <QMap>

#include <span>

namespace glovebox {

/// The limits that were set apart from the defaults, by their keys.
using LimitChanges = QMap<QString, qint64>;

/// One of the members of Limits, as users and manifests meet it.
struct LimitKind {
    QStringView key; ///< The name in a manifest and, after "--", on the command line.
    const char *label;
    std::int64_t Limits::*member;
    Unit unit;
    qint64 least;
    qint64 most;

    [[nodiscard]] QString name() const;
    /// Only an optional limit can be "none".
    [[nodiscard]] bool isOptional() const { return Limits{}.*member == 0 || member == &Limits::callMillis; }
    [[nodiscard]] Result<qint64> parse(const QString &text) const;
    /// An empty text takes the change back.
    [[nodiscard]] Result<> assign(LimitChanges &changes, const QString &text) const;
    [[nodiscard]] QString format(qint64 amount) const;
    /// Whether `amount` lets a tool do more than the default does.
    [[nodiscard]] bool loosens(qint64 amount) const;
};

std::span<const LimitKind> limitKinds();
const LimitKind *findLimitKind(QStringView key);

/// Of two amounts of one limit. Zero is no limit at all.
bool isLooser(qint64 amount, qint64 than);
Limits applied(Limits limits, const LimitChanges &changes);

/// Limits for a short job.
struct Preset {
    QStringView name;
    qint64 cpuPercent;
    qint64 memoryMebibytes;
    qint64 seconds;
    qint64 opens; ///< In granted folders.
    qint64 connections;

    static Result<Preset> named(const QString &name);
    [[nodiscard]] Limits limits() const;
};

} // namespace glovebox
