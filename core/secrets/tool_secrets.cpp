#include "secrets/tool_secrets.h"

#include "base/json.h"
#include "base/text.h"
#include "model/approval.h"
#include "model/network_policy.h"
#include "secrets/ordinary_text.h"
#include "secrets/vault.h"

namespace glovebox {
namespace {

Result<> checkSecretKey(const Tool &tool, const QString &key)
{
    if (tool.manifest.findSetting(key) || parseGrant(Grant::Kind::Env, key, {}))
        return {};
    // What follows a "=" would be the secret itself.
    return fail(ErrorCode::InvalidInput,
                Tr::tr("“%1” is neither one of the tool's settings nor the name of a variable.")
                    .arg(key.section(u'=', 0, 0) + (key.contains(u'=') ? u"=…"_s : QString())),
                Tr::tr("Give the name alone, such as API_TOKEN, and the value apart from it."));
}

Failure noSuchSecret(const QString &tool, const QString &key)
{
    return fail(ErrorCode::NotFound, Tr::tr("“%1” has no secret “%2”.").arg(tool, key),
                Tr::tr("“glovebox info %1” lists those that it has.").arg(tool));
}

} // namespace

Result<Binding> usualBindingOf(const Tool &tool, const QString &key)
{
    const Binding binding = tool.storedBindingOf(key);
    if (tool.secrets.contains(key))
        return binding;
    const Json &offered = member(member(*tool.manifest.document, "_meta"), bindingsBlockKey);
    if (!binding.isBound() && offered.contains(key.toStdString())) {
        return fail(ErrorCode::InvalidInput,
                    Tr::tr("The tool's manifest binds “%1” in a way that cannot be read.").arg(key),
                    Tr::tr("Name its hosts yourself, with --host."));
    }
    Binding known = tool.bindingOf(key);
    known.hosts.removeIf([](const QString &host) { return host.contains(u"${"); });
    TRY(vetBinding(known));
    return binding;
}

Secret putSecret(Tool &tool, const QString &key, const Secret &secret)
{
    // The default of a setting that names its host becomes the user's own, which no update changes.
    const QString hosts = secret.binding.hosts.join(u' ');
    for (const Setting &setting : std::as_const(tool.manifest.settings)) {
        if (!tool.secrets.contains(key) && !tool.settings.contains(setting.key) && !setting.defaults.isEmpty()
            && hosts.contains(u"${user_config.%1}"_s.arg(setting.key)))
            tool.settings.insert(setting.key, setting.defaults);
    }
    tool.settings.remove(key);
    return std::exchange(tool.secrets[key], secret);
}

// The new value gets a new id, so the record names a whole value at every moment.
Result<Secret> setSecret(const Store &store, const QString &tool, const QString &key, const QString &value,
                         const std::optional<Binding> &binding)
{
    TRY_ASSIGN(const Tool before, store.load(tool));
    TRY(checkSecretKey(before, key));
    TRY_ASSIGN(const Binding chosen, binding ? vetBinding(*binding) : usualBindingOf(before, key));
    TRY(chosen.checkCarries(value));
    TRY_ASSIGN(Secret secret, keepSecret(store.locations(), tool + u'.' + key, value));
    secret.binding = chosen;

    Secret replaced;
    const Result<Tool> stored = store.modify(tool, [&](Tool &changed) -> Result<> {
        replaced = putSecret(changed, key, secret);
        return {};
    });
    if (const Secret &unused = stored ? replaced : secret; !unused.id.isEmpty())
        static_cast<void>(forgetSecret(store.locations(), unused));
    return stored.map([&](const Tool &) { return secret; });
}

Result<> bindSecret(const Store &store, const QString &tool, const QString &key, const Binding &binding)
{
    TRY_ASSIGN(const Binding vetted, vetBinding(binding));
    TRY_ASSIGN(const Tool before, store.load(tool));
    // A value that cannot be read now is checked when the tool starts.
    if (before.secrets.contains(key) && vetted.isBound()) {
        if (const Result<QString> value = revealSecret(store.locations(), before.secrets[key]))
            TRY(vetted.checkCarries(*value));
    }
    TRY(store.modify(tool, [&](Tool &changed) -> Result<> {
        if (!changed.secrets.contains(key))
            return noSuchSecret(tool, key);
        changed.secrets[key].binding = vetted;
        return {};
    }));
    return {};
}

Result<Binding> vetBinding(Binding binding)
{
    if (!binding.isBound())
        return Binding();
    for (QString &host : binding.hosts) {
        TRY_ASSIGN(const Rule rule, Rule::parse(host));
        if (rule.reach == Rule::Reach::AnyPublicHost) {
            return fail(ErrorCode::InvalidInput, Tr::tr("A secret that goes to any host is not bound."),
                        Tr::tr("Name the hosts of the service that it is for."));
        }
        TRY(checkPublicSuffix(rule));
        host = rule.toString();
    }
    binding.hosts.removeDuplicates();
    TRY(binding.checkName());
    return binding;
}

QString warningAboutBinding(const Tool &tool, const QString &key)
{
    const NetworkPolicy policy(tool.policy);
    QStringList hosts = tool.approved ? tool.bindingOf(key).hosts : QStringList();
    hosts.removeIf([&](const QString &host) {
        const Result<Rule> rule = Rule::parse(host);
        return !rule || rule->reach != Rule::Reach::OneHost
               || policy.allows({rule->host, rule->needsTls() ? tlsPort : rule->port});
    });
    return hosts.isEmpty() ? QString()
                           : Tr::tr("The tool has not been granted %1, and a binding grants nothing.")
                                 .arg(hosts.join(u", "));
}

Result<> unsetSecret(const Store &store, const QString &tool, const QString &key)
{
    Secret removed;
    TRY(store.modify(tool, [&](Tool &changed) -> Result<> {
        if (!changed.secrets.contains(key))
            return noSuchSecret(tool, key);
        removed = changed.secrets.take(key);
        return {};
    }));
    return forgetSecret(store.locations(), removed).map_error([&](const Error &error) {
        return makeError(error.code,
                         Tr::tr("The tool no longer gets the secret, but it could not be deleted. %1")
                             .arg(messageOf(error)),
                         Tr::tr("If your keychain still lists “%1”, delete it there.").arg(removed.id));
    });
}

void noteWhichAreMasked(const Store &store, const Tool &tool, const QStringList &values)
{
    if (std::ranges::all_of(tool.secrets, [](const Secret &secret) { return secret.isMasked.has_value(); }))
        return;
    static_cast<void>(store.modify(tool.name, [&](Tool &changed) -> Result<> {
        for (Secret &secret : changed.secrets) {
            if (const qsizetype index = tool.secrets.values().indexOf(secret); index >= 0)
                secret.isMasked = !couldBeOrdinaryText(values.value(index));
        }
        return {};
    }));
}

Result<SecretValues> revealSecrets(const Locations &locations, const Tool &tool)
{
    SecretValues values;
    for (const auto &[key, secret] : tool.secrets.asKeyValueRange()) {
        const Result<QString> value = revealSecret(locations, secret);
        if (!value) {
            const QString command = u"glovebox secret set %1 %2"_s.arg(tool.name, shellWord(key));
            return fail(ErrorCode::Refused,
                        Tr::tr("“%1” was not started, because its secret “%2” could not be read. %3")
                            .arg(tool.name, key, messageOf(value.error())),
                        secret.place == Secret::Place::Keychain
                            ? Tr::tr("Unlock your keychain, or set the secret again: %1").arg(command)
                            : Tr::tr("Set the secret again: %1").arg(command));
        }
        values.insert(key, *value);
    }
    return values;
}

SecretValues takeSecrets(QStringList &assignments, const Manifest &manifest)
{
    SecretValues taken;
    assignments.removeIf([&](const QString &assignment) {
        const Setting *setting = manifest.findSetting(assignment.section(u'=', 0, 0));
        const bool isSecret = setting && setting->sensitive && assignment.contains(u'=');
        if (isSecret)
            taken.insert(setting->key, assignment.section(u'=', 1));
        return isSecret;
    });
    return taken;
}

} // namespace glovebox
