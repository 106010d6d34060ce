#pragma once

#include "model/limits.h"
#include "protocol/report.h"

#include <functional>

namespace glovebox::gui {

class Card;

struct LimitsForm {
    QString heading;
    LimitChanges chosen;
    LimitChanges requested;
    LimitChanges ceilings; ///< The administrator's.
    Limits otherwise;      ///< What an empty field means.
    bool showsAll = false; ///< Otherwise the rarer limits appear only if they are chosen or requested.
    std::function<void(const LimitKind &kind, const QString &text)> store;
    std::function<void()> showAll;
    /// What stands beside the limit that this control holds. It may be unset, or give null.
    std::function<QWidget *(Control)> badgeOf;
};

Card *limitsCard(const LimitsForm &form);

} // namespace glovebox::gui
