#include "plan/stand_ins.h"

#include "secrets/markers.h"
#include "secrets/mask.h"
#include "secrets/ordinary_text.h"

namespace glovebox {

Result<QList<BoundSecret>> swapForStandIns(const Tool &tool, SecretValues &values)
{
    QList<BoundSecret> bound;
    for (const auto &[key, secret] : tool.secrets.asKeyValueRange()) {
        if (!secret.binding.isBound())
            continue;
        const Binding binding = tool.bindingOf(key);
        TRY(binding.checkCarries(values[key]));
        const QByteArray value = values[key].toUtf8();
        // The same in every run, as a tool may store it.
        bound.append({key, value, standInFor(secret.id, value), {}, binding.slot, binding.name.toLatin1()});
        for (const QString &host : binding.hosts) {
            // One that a setting fails to name gets nothing.
            if (const Result<Rule> rule = Rule::parse(host);
                rule && rule->reach != Rule::Reach::AnyPublicHost)
                bound.last().hosts.append(*rule);
        }
        values[key] = QString::fromLatin1(bound.last().standIn);
    }
    return bound;
}

Caller withStandIns(Caller caller, const QList<BoundSecret> &secrets)
{
    SecretMask mask;
    for (const BoundSecret &secret : secrets) {
        if (!couldBeOrdinaryText(QString::fromUtf8(secret.value)))
            mask.add(secret.value, secret.standIn);
    }
    const auto swapped = [&](const QString &text) {
        const auto whole = std::ranges::find(secrets, text.toUtf8(), &BoundSecret::value);
        return QString::fromUtf8(whole == secrets.end() ? mask.applyTo(text.toUtf8()) : whole->standIn);
    };
    for (QString &argument : caller.arguments)
        argument = swapped(argument);
    for (const QString &name : caller.environment.keys())
        caller.environment.insert(name, swapped(caller.environment.value(name)));
    return caller;
}

} // namespace glovebox
