#pragma once

#include <QList>

namespace glovebox {

// Ages that a wrong clock cannot make larger. All times are milliseconds.

/// How much time is taken to have passed between two readings of the clock. A long step forward cannot be
/// told from a pause, so one of more than a week counts as nothing.
qint64 timeBetween(qint64 earlier, qint64 later);

/// The moment before which a record is at least `span` old, or 0 if none is known to be. `readings` are in
/// the order in which they were taken, and the last is now.
qint64 momentBefore(const QList<qint64> &readings, qint64 span);

} // namespace glovebox
