#include "plan/stand_ins.h"

#include "secrets/markers.h"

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

} // namespace glovebox
