#pragma once

#include "transfer/exported_tool.h"

/// The file of `export` and `import`. docs/installing.md describes it.
namespace glovebox {

constexpr int exportFormat = 1;
/// For the home folder within a longer text, where "~" would not be recognised again.
inline constexpr QStringView homePlaceholder = u"${user.home}";
/// Of the ways in which uv lets a Python be named, those that name no program.
inline constexpr QStringView pythonVersionPattern = uR"((?:c?python|pypy)?[@-]?[<>=!~]*\d[\d.,<>=!~* ]*t?)";

QByteArray exportFileOf(const QList<ExportedTool> &tools, const QString &home);

/// The file is a stranger's. A member that is not known is an error, as it may have been a restriction.
Result<QList<ExportedTool>> readExportFile(const QString &path, const QString &home);
/// `subject` names the file in an error.
Result<QList<ExportedTool>> parseExportFile(const Json &json, const QString &subject, const QString &home);

/// With what `change` gives for each string in the definitions.
Pins withTextsChanged(Pins pins, const std::function<QString(QString)> &change);

} // namespace glovebox
