#include "model/manifest_fields.h"

namespace glovebox::manifest_fields {

Failure invalid(const QString &where, const QString &expected)
{
    return fail(ErrorCode::InvalidInput, Tr::tr("In the manifest, “%1” must be %2.").arg(where, expected),
                Tr::tr("Correct manifest.json, or ask the tool's publisher to."));
}

Result<QString> scalar(const Json &value, const QString &where)
{
    if (value.is_number() || value.is_boolean())
        return QString::fromStdString(value.dump());
    if (!value.is_string() || value.get<QString>().contains(QChar::Null))
        return invalid(where, Tr::tr("text without NUL characters"));
    return value.get<QString>();
}

Result<QStringList> list(const Json &value, const QString &where)
{
    constexpr std::size_t maxItems = 1000;
    if (value.is_object() || value.size() > maxItems)
        return invalid(where, Tr::tr("a list of at most %1 texts").arg(maxItems));
    QStringList items;
    for (const Json &item : value) {
        TRY_ASSIGN(items.emplace_back(), scalar(item, where));
    }
    return items;
}

Result<bool> flag(const Json &value, const QString &where)
{
    if (!value.is_null() && !value.is_boolean())
        return invalid(where, Tr::tr("true or false"));
    return value == true;
}

Result<> requireObject(const Json &value, const QString &where)
{
    if (!value.is_null() && !value.is_object())
        return invalid(where, Tr::tr("an object"));
    return {};
}

} // namespace glovebox::manifest_fields
