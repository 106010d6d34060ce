#pragma once

#include "model/approval.h"

namespace glovebox {

/// The project that a folder belongs to: itself or, if the request names something such as ".git" that only
/// a folder above it has, that one. Empty where no project can be, as in the home folder.
QString projectAround(const QString &folder, const Request &request, const QString &home);

/// What the request asks for in a project, not yet vetted. A request that says nothing asks for its folder.
QList<Grant> wantedIn(const QString &project, const Request &request);

} // namespace glovebox
