#pragma once

#include "model/policy.h"

namespace glovebox {

/// Something that a tool was refused, as the narrowest grant that would lift the refusal.
struct Refusal {
    Grant grant;
    QString function; ///< That was being called, if one was.
    QString time;
};

void to_json(Json &json, const Refusal &refusal);
void from_json(const Json &json, Refusal &refusal);

/// The smallest set of grants that would lift these refusals, given what the tool has. It never reaches for a
/// folder above the refused paths' own, nor for the home folder or a wildcard.
QList<Refusal> suggestions(QList<Refusal> refusals, const Policy &policy, const QString &home);

} // namespace glovebox
