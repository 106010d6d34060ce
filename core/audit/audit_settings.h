#pragma once

#include "base/locations.h"
#include "model/incident.h"
#include "model/secret.h"

#include <QMap>

namespace glovebox {

/// What this user chose about the audit trail. A run keeps those that it started with.
struct AuditSettings {
    qint64 keepMillis = qint64{90} * 86'400'000;   ///< 0 keeps records of any age.
    qint64 keepBytes = qint64{512} << 20;          ///< 0 keeps any amount.
    qint64 changesMillis = qint64{7} * 86'400'000; ///< The same two for the journal of changed files.
    qint64 changesBytes = qint64{1} << 30;
    QString forward;                   ///< A ForwardTarget, or empty.
    QStringList argumentsOf;           ///< The tools whose calls' arguments are recorded.
    Secret key;                        ///< For those arguments. Made when first needed.
    QMap<QString, Response> responses; ///< By the id of a rule.

    static Result<AuditSettings> load(const Locations &locations);
    /// For when the file is lost: the defaults, except that no record is erased.
    static Result<> reset(const Locations &locations);
    [[nodiscard]] Result<> save(const Locations &locations) const;
    [[nodiscard]] Response responseTo(IncidentRule rule) const;
};

} // namespace glovebox
