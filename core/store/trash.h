#pragma once

#include "base/error.h"
#include "base/locations.h"

namespace glovebox {

/// A removed tool's record, its private home, or both. Its secrets and its code stay where they were for as
/// long as the record names them.
struct TrashItem {
    static constexpr qint64 daysKept = 30;

    Locations locations; ///< Those under which a Store finds it.
    QString name;
    qint64 removedAt = 0; ///< Milliseconds since 1970.
    qint64 ageMillis = 0; ///< As of `agedAt`. See timeBetween().
    qint64 agedAt = 0;
    bool wasDisabled = false;

    /// Newest first.
    static QList<TrashItem> all(const Locations &locations);
    /// The one with that id, or the newest with that name.
    static Result<TrashItem> find(const Locations &locations, const QString &nameOrId);
    /// It is not listed until something has been moved into it.
    static Result<TrashItem> create(const Locations &locations, const QString &name, bool wasDisabled);

    [[nodiscard]] QString id() const;
    [[nodiscard]] QString home() const { return locations.privateHome(name); }
    [[nodiscard]] bool hasTool() const;
    [[nodiscard]] bool hasData() const;
    [[nodiscard]] qint64 daysLeft() const;

    /// Brings its age up to date.
    Result<> age();
};

} // namespace glovebox
