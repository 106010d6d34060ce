#pragma once

#include "base/error.h"

#include <functional>

namespace glovebox {

/// How a long task tells what it is doing, and learns that it should stop. Both are called on the task's
/// thread.
struct Progress {
    std::function<void(const QString &stage, const QString &detail)> report = [](const QString &,
                                                                                 const QString &) {};
    std::function<bool()> isCancelled = [] { return false; };

    [[nodiscard]] Result<> carryOn() const
    {
        if (isCancelled())
            return fail(ErrorCode::Cancelled, Tr::tr("The install was cancelled."),
                        Tr::tr("Nothing was changed."));
        return {};
    }
};

} // namespace glovebox
