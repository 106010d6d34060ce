#include "base/files.h"
#include "base/folder_lock.h"
#include "base/json.h"
#include "cipher/cipher.h"
#include "vault.h"

#include <QFileInfo>

namespace glovebox {
namespace {

constexpr int vaultFormat = 1;

Json inBase64(const QByteArray &bytes)
{
    return bytes.toBase64().toStdString();
}

QByteArray bytesAt(const Json &object, std::string_view key)
{
    return QByteArray::fromBase64(textAt(object, key).toLatin1());
}

class EncryptedFolder : public Vault {
public:
    explicit EncryptedFolder(QString path)
        : m_path(std::move(path))
    {
    }

    [[nodiscard]] Result<QByteArray> read(const QString &id) const override
    {
        TRY_ASSIGN(const QByteArray key, readKey());
        TRY_ASSIGN(const Json stored, readStored(fileOf(id), vaultFormat));
        const cipher::Sealed sealed{bytesAt(stored, "nonce"), bytesAt(stored, "text"),
                                    bytesAt(stored, "tag")};
        if (const std::optional<QByteArray> value = cipher::open(key, id.toUtf8(), sealed))
            return *value;
        return damagedFile(fileOf(id));
    }

    [[nodiscard]] Result<> write(const QString &id, const QByteArray &value) const override
    {
        TRY(makeKey());
        TRY_ASSIGN(const QByteArray key, readKey());
        const std::optional<cipher::Sealed> sealed = cipher::seal(key, id.toUtf8(), value);
        if (!sealed)
            return damagedFile(keyFile());
        return writeStored(fileOf(id), vaultFormat,
                           {{"nonce", inBase64(sealed->nonce)},
                            {"text", inBase64(sealed->text)},
                            {"tag", inBase64(sealed->tag)}});
    }

    [[nodiscard]] Result<> remove(const QString &id) const override
    {
        return removeStored(fileOf(id), vaultFormat);
    }

private:
    [[nodiscard]] QString fileOf(const QString &id) const { return m_path + u'/' + id + u".json"_s; }
    [[nodiscard]] QString keyFile() const { return fileOf(u"key"_s); }

    [[nodiscard]] Result<QByteArray> readKey() const
    {
        TRY_ASSIGN(const Json stored, readStored(keyFile(), vaultFormat));
        return bytesAt(stored, "key");
    }

    [[nodiscard]] Result<> makeKey() const
    {
        TRY(makePrivateFolder(m_path));
        TRY_ASSIGN(const FolderLock held, FolderLock::acquire(m_path));
        if (QFileInfo::exists(keyFile()))
            return {};
        TRY_ASSIGN(const QByteArray key, cipher::newKey());
        return writeStored(keyFile(), vaultFormat, {{"key", inBase64(key)}});
    }

    QString m_path;
};

} // namespace

std::unique_ptr<Vault> encryptedFolder(const QString &path)
{
    return std::make_unique<EncryptedFolder>(path);
}

} // namespace glovebox
