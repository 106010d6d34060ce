#pragma once

#include "audit/audit_settings.h"

#include <functional>

namespace glovebox {

/// One of the audit trail's settings as people see and type it, in the window and on the command line.
struct AuditSetting {
    QString id;
    QString title;
    QString explanation;
    QString valueName;
    bool isResponse = false;
    std::function<QString(const AuditSettings &)> text;
    std::function<Result<>(AuditSettings &, const QString &)> assign;

    static QList<AuditSetting> all();
    /// The change is entered in the ledger.
    [[nodiscard]] Result<> store(const Locations &locations, const QString &typed) const;
};

} // namespace glovebox
