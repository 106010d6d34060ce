#include "model/binding.h"

#include "base/json.h"

#include <QRegularExpression>

namespace glovebox {

Result<> Binding::checkName() const
{
    static const QRegularExpression plainName(uR"(\A[A-Za-z0-9_.$\[\]-]{1,100}\z)"_s);
    static const QRegularExpression unfitHeader(
        uR"([\[\]]|\A(host|connection|upgrade|expect|te|trailer|content-length|\w+-encoding)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (!plainName.match(name).hasMatch() || (slot == Slot::Header && unfitHeader.match(name).hasMatch())) {
        return fail(ErrorCode::InvalidInput, Tr::tr("A secret cannot be sent as “%1”.").arg(name),
                    Tr::tr("Name the header or query key that the service documents, such as X-Api-Key."));
    }
    return {};
}

Result<> Binding::checkCarries(const QString &value) const
{
    if (!isBound())
        return {};
    TRY(checkName());
    const auto isControl = [](QChar c) { return c.category() == QChar::Other_Control; };
    if (value.size() < shortestSecret || std::ranges::any_of(value, isControl)) {
        return fail(ErrorCode::InvalidInput,
                    Tr::tr("A secret that is bound to hosts must be one line of at least %1 characters.")
                        .arg(shortestSecret),
                    Tr::tr("Check the value. A key for signing has to stay unbound."));
    }
    return {};
}

QString Binding::describe() const
{
    if (!isBound())
        return Tr::tr("The tool can read it, and send it wherever it may connect.");
    return (slot == Slot::Header
                ? Tr::tr("The tool gets a stand-in. The value goes only to %1, in the header “%2”.")
                : Tr::tr("The tool gets a stand-in. The value goes only to %1, in the query key “%2”."))
        .arg(hosts.join(u", "), name);
}

void to_json(Json &json, const Binding &binding)
{
    json = {{"hosts", binding.hosts},
            {binding.slot == Binding::Slot::Header ? "header" : "query", binding.name}};
}

void from_json(const Json &json, Binding &binding)
{
    binding = {json.at("hosts").get<QStringList>()};
    binding.slot = json.contains("query") ? Binding::Slot::Query : Binding::Slot::Header;
    binding.name = json.value(binding.slot == Binding::Slot::Query ? "query" : "header", binding.name);
}

} // namespace glovebox
