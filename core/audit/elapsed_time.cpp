#include "audit/elapsed_time.h"

namespace glovebox {

qint64 timeBetween(qint64 earlier, qint64 later)
{
    constexpr qint64 longestStep = qint64{7} * 86'400'000;
    return later > earlier && later - earlier <= longestStep ? later - earlier : 0;
}

qint64 momentBefore(const QList<qint64> &readings, qint64 span)
{
    qint64 earliest = readings.last() - span;
    for (qsizetype index = readings.size() - 1; index > 0; --index) {
        const qint64 step = timeBetween(readings[index - 1], readings[index]);
        if (step >= span)
            return std::min(earliest, readings[index] - span);
        span -= step;
        // What was recorded since, under a clock that was behind, is not old either.
        earliest = std::min(earliest, readings[index - 1]);
    }
    return 0;
}

} // namespace glovebox
