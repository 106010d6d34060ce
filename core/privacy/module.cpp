#include "base/files.h"
#include "base/folder_lock.h"
#include "base/json.h"
#include "model/secret.h"
#include "privacy/forms.h"
#include "privacy/token_map.h"
#include "secrets/personal_data.h"
#include "secrets/vault.h"

#include <QFileInfo>
#include <QMessageAuthenticationCode>

namespace glovebox::privacy {
namespace {

QByteArray keyedDigest(const QByteArray &key, const QByteArray &text)
{
    return QMessageAuthenticationCode::hash(text, key, QCryptographicHash::Sha256);
}

class Tokenizer : public PersonalData {
public:
    Tokenizer(const Locations &locations, const QByteArray &key)
        : m_namingKey(keyedDigest(key, "names"))
        , m_map(locations, keyedDigest(key, "values"))
    {
    }

    QByteArray hide(const QByteArray &text) override
    {
        // Whatever stands around it: the client may have put a token where its value would not be recognised.
        QByteArray known = text;
        for (const auto &[token, value] : m_restored.asKeyValueRange())
            known.replace(value, token);
        return replaceValues(known, [this](Form form, const QByteArray &value) {
            const QByteArray token = tokenOf(form, keyedDigest(m_namingKey, value));
            m_map.add(token, value);
            return token;
        });
    }

    Result<> save() override { return m_map.save(); }

    QByteArray restore(const QByteArray &text) override
    {
        return replaceTokens(text, [this](const QByteArray &token) {
            const std::optional<QByteArray> value = m_map.find(token);
            if (value)
                m_restored.insert(token, *value);
            return value.value_or(token);
        });
    }

private:
    QByteArray m_namingKey;
    TokenMap m_map;
    QHash<QByteArray, QByteArray> m_restored;
};

Result<std::shared_ptr<PersonalData>> openTokenizer(const Locations &locations)
{
    const QString folder = PersonalData::folder(locations);
    TRY_ASSIGN(const QByteArray fresh, cipher::newKey());
    TRY_ASSIGN(const Secret kept, PersonalData::key(locations, fresh));
    const Result<QString> key = revealSecret(locations, kept);
    if (!key) {
        return fail(
            ErrorCode::Refused,
            Tr::tr("The key for hiding personal data could not be read. %1").arg(messageOf(key.error())),
            Tr::tr("Unlock your keychain, or delete %1 to begin again with new tokens.").arg(folder));
    }
    return std::make_shared<Tokenizer>(locations, key->toLatin1());
}

} // namespace
} // namespace glovebox::privacy

extern "C" Q_DECL_EXPORT const glovebox::PrivacyModule *gloveboxPrivacy()
{
    static constexpr glovebox::PrivacyModule entry{glovebox::privacy::openTokenizer};
    return &entry;
}
