#include "install/new_secrets.h"
#include "secrets/vault.h"

namespace glovebox {

NewSecrets::~NewSecrets()
{
    for (const Secret &secret : std::as_const(m_kept))
        static_cast<void>(forgetSecret(m_locations, secret));
}

Result<> NewSecrets::keep(const Tool &tool, const SecretValues &values)
{
    for (const auto &[key, value] : values.asKeyValueRange()) {
        if (value.isEmpty())
            continue;
        TRY_ASSIGN(const Binding binding, usualBindingOf(tool, key));
        TRY(binding.checkCarries(value));
        TRY_ASSIGN(Secret secret, keepSecret(m_locations, tool.name + u'.' + key, value));
        secret.binding = binding;
        m_kept.insert(key, secret);
    }
    return {};
}

void NewSecrets::giveTo(Tool &tool)
{
    m_replaced = tool.secrets;
    m_replaced.removeIf([this](const auto &secret) { return !m_kept.contains(secret.key()); });
    for (const auto &[key, kept] : m_kept.asKeyValueRange())
        putSecret(tool, key, kept);
}

} // namespace glovebox
