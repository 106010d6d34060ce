#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace glovebox {

/// Holds a tree to a share of one core by saying when it has to pause. What it used too much is carried as a
/// debt, so the average holds however late it is asked.
class Throttle {
public:
    using Duration = std::chrono::duration<double, std::milli>;

    explicit Throttle(std::int64_t percent)
        : m_share(static_cast<double>(percent) / 100)
        , m_debt(-maxCredit())
    {
    }

    /// Whether it has to pause, now that it has used `cpuTime` more within `elapsed`.
    bool account(Duration cpuTime, Duration elapsed)
    {
        m_debt = std::max(m_debt + cpuTime - elapsed * m_share, -maxCredit());
        return m_debt > Duration::zero();
    }

private:
    /// Lets a short burst, such as a runtime's start, pass without a pause.
    [[nodiscard]] Duration maxCredit() const { return Duration(250) * m_share; }

    double m_share;
    Duration m_debt;
};

} // namespace glovebox
