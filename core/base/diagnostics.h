#pragma once

#include "base/error.h"
#include "base/locations.h"

#include <QLoggingCategory>

namespace glovebox {

/// qCDebug(diagnostics) tells what Glovebox is doing. It takes no secret, nor anything that may hold one: no
/// message's content, and no program's arguments or environment.
Q_DECLARE_LOGGING_CATEGORY(diagnostics)

/// Turns the diagnostic log on, here and in those of our programs that this one starts, if `isAskedFor` or
/// GLOVEBOX_VERBOSE is set. It goes to standard error, and to a file of this process's own.
Result<> startDiagnostics(const Locations &locations, bool isAskedFor);

/// spdlog would slow every start, so it is in a module.
struct DiagnosticsModule {
    static constexpr const char *library = "glovebox-diagnostics";
    static constexpr const char *symbol = "gloveboxDiagnostics";

    Result<> (*open)(const QString &file);
    void (*write)(QtMsgType type, const QByteArray &line);
};

} // namespace glovebox
