#pragma once

#include "base/error.h"

namespace glovebox {

struct Account {
    unsigned user = 0;
    unsigned group = 0;
    QString name;
    QString home;
    QString fullName;
    QString shell;

    /// The account of this process. One that the system has no record of is called "user".
    static Account current();
};

/// Makes this process, which root started, run as USER or USER:GROUP for good, with that user's home folder.
Result<> becomeAccount(const QString &userAndGroup);

} // namespace glovebox
