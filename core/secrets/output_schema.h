#pragma once

#include "base/json_fwd.h"

#include <QByteArrayList>
#include <QString>

namespace glovebox {

/// Another text in the place of one string of a function's structured result.
struct StringChange {
    QByteArrayList path; ///< The members that lead to it; an array's is empty.
    QString before;
    QString after;
    bool mayCollide = false; ///< Another string could become the same text.
};

/// Whether a result that was valid against the JSON Schema is certain to stay so. It does not validate: it
/// finds each rule that could apply to the string, and asks whether that rule tells the two texts apart.
bool keepsValid(const StringChange &change, const Json &schema);

} // namespace glovebox
