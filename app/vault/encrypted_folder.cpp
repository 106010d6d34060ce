#include "base/files.h"
#include "base/folder_lock.h"
#include "base/json.h"
#include "secrets/cipher/cipher.h"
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

/// Those of the file and its spare that are there, and not plainly damaged.
Result<QList<Json>> copiesOf(const QString &path)
{
    QList<Json> copies;
    for (const QString &file : {path, spareOf(path)}) {
        if (const Result<Json> stored = readStored(file, vaultFormat))
            copies.append(*stored);
        else if (stored.error().code != ErrorCode::Damaged && QFileInfo::exists(file))
            return fail(stored.error());
    }
    return copies;
}

/// Puts `sound` in the place of a copy that cannot be read at all. One that differs may have been used.
void mend(const QString &path, const Json &sound)
{
    for (const QString &file : {path, spareOf(path)}) {
        if (!readStored(file, vaultFormat))
            static_cast<void>(writeStored(file, vaultFormat, sound, Durability::Lasting));
    }
}

class EncryptedFolder : public Vault {
public:
    explicit EncryptedFolder(QString path)
        : m_path(std::move(path))
    {
    }

    [[nodiscard]] Result<QByteArray> read(const QString &id) const override
    {
        TRY_ASSIGN(const QList<Json> keys, copiesOf(keyFile()));
        TRY_ASSIGN(const QList<Json> texts, copiesOf(fileOf(id)));
        // The tag tells a sound pair from a damaged one, so a spare can be used without asking.
        for (const Json &key : keys) {
            for (const Json &text : texts) {
                const cipher::Sealed sealed{bytesAt(text, "nonce"), bytesAt(text, "text"),
                                            bytesAt(text, "tag")};
                if (const std::optional<QByteArray> value =
                        cipher::open(bytesAt(key, "key"), id.toUtf8(), sealed)) {
                    mend(keyFile(), key);
                    mend(fileOf(id), text);
                    return *value;
                }
            }
        }
        return damagedFile(keys.isEmpty() ? keyFile() : fileOf(id));
    }

    [[nodiscard]] Result<> write(const QString &id, const QByteArray &value) const override
    {
        TRY_ASSIGN(const QByteArray key, keyForWriting());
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

    /// What was written under a key that is lost has to be set again, and that takes a new one.
    [[nodiscard]] Result<QByteArray> keyForWriting() const
    {
        TRY(makePrivateFolder(m_path));
        TRY_ASSIGN(const FolderLock held, FolderLock::acquire(m_path));
        TRY_ASSIGN(const QList<Json> keys, copiesOf(keyFile()));
        for (const Json &key : keys) {
            if (cipher::seal(bytesAt(key, "key"), {}, "trial"))
                return bytesAt(key, "key");
        }
        TRY(setAside(keyFile()));
        TRY_ASSIGN(const QByteArray key, cipher::newKey());
        TRY(writeStored(keyFile(), vaultFormat, {{"key", inBase64(key)}}));
        return key;
    }

    QString m_path;
};

} // namespace

std::unique_ptr<Vault> encryptedFolder(const QString &path)
{
    return std::make_unique<EncryptedFolder>(path);
}

} // namespace glovebox
