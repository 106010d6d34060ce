#pragma once

#include "base/json_fwd.h"
#include "model/manifest.h"

namespace glovebox {

/// For a tool that comes without an MCPB manifest. All else in Glovebox knows only that format.
struct MadeManifest {
    QString name;
    QString version;
    QString description;
    QString author;
    QString entryPoint = u"."_s;
    QStringList command; ///< The program and its arguments.
    QMap<QString, QString> environment;

    [[nodiscard]] Json document() const;
};

/// The word as a run needs it: one that names a file or folder within `folder` begins with ${__dirname}.
QString anchoredIn(const QString &folder, const QString &word);

/// For a package that has none of the program that was asked for, or several and none was.
Failure noOneProgram(const QString &package, const QStringList &programs);

} // namespace glovebox
