#pragma once

#include "base/json.h"

/// Readers for the members of a manifest that decide what runs. Null counts as missing.
namespace glovebox::manifest_fields {

/// `where` is the member's place, such as "server.mcp_config.args".
Failure invalid(const QString &where, const QString &expected);

/// A string, number or boolean, as the text that a program would be given.
Result<QString> scalar(const Json &value, const QString &where);
/// A list of scalars; a lone scalar is a list of one.
Result<QStringList> list(const Json &value, const QString &where);
Result<bool> flag(const Json &value, const QString &where);
Result<> requireObject(const Json &value, const QString &where);

} // namespace glovebox::manifest_fields
