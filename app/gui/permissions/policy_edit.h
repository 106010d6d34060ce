#pragma once

#include "model/policy.h"

namespace glovebox::gui {

/// One change to a tool's policy.
struct PolicyEdit {
    Policy before;
    Policy after;

    [[nodiscard]] QString describe(const QString &home) const;
    /// Takes back this change alone, whatever else has changed since.
    void undoIn(Policy &policy) const;
};

} // namespace glovebox::gui
