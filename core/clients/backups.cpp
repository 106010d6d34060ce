#include "clients/backups.h"

#include "base/files.h"
#include "base/json.h"
#include "base/later_format.h"
#include "base/units.h"
#include "model/secret.h"
#include "secrets/cipher/cipher.h"
#include "secrets/vault.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace glovebox {
namespace {

// A backup is a line of JSON, and then the encrypted bytes.
constexpr int backupFormat = 1;
constexpr qint64 maxBackupBytes = qint64{64} << 20;
constexpr qsizetype laterBackupsKept = 10;

Json headerOf(const QString &path)
{
    constexpr qint64 longestHeader = 4096;
    QFile file(path);
    return parseJson(file.open(QIODevice::ReadOnly) ? file.readLine(longestHeader) : QByteArray(), {})
        .value_or(Json());
}

struct BackupKey {
    Secret kept;
    QByteArray bytes;

    static Result<BackupKey> of(const Json &header, const Locations &locations)
    {
        const std::optional<Secret> kept = fromJson<Secret>(member(header, "key"));
        if (!kept)
            return fail(ErrorCode::Damaged, Tr::tr("It names no key."), {});
        TRY_ASSIGN(const QString text, revealSecret(locations, *kept));
        return BackupKey{*kept, QByteArray::fromBase64(text.toLatin1())};
    }

    static Result<BackupKey> create(const Locations &locations)
    {
        TRY_ASSIGN(const QByteArray bytes, cipher::newKey());
        TRY_ASSIGN(const Secret kept,
                   keepSecret(locations, u"_backups"_s, QString::fromLatin1(bytes.toBase64())));
        return BackupKey{kept, bytes};
    }
};

QString folderNameOf(const ClientFile &file)
{
    const QByteArray digest =
        QCryptographicHash::hash(file.path.toUtf8(), QCryptographicHash::Sha256).toHex();
    return (file.client.isEmpty() ? u"other"_s : file.client) + u'-' + QString::fromLatin1(digest.first(8));
}

} // namespace

Backups::Backups(const Locations &locations, const ClientFile &file)
    : Backups(locations, parentFolder(locations) + u'/' + folderNameOf(file))
{
}

Backups::Backups(Locations locations, QString folder)
    : m_locations(std::move(locations))
    , m_folder(std::move(folder))
{
}

QList<Backups> Backups::all(const Locations &locations)
{
    QList<Backups> found;
    for (const QFileInfo &folder :
         QDir(parentFolder(locations)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        found.append(Backups(locations, folder.filePath()));
    return found;
}

QString Backups::fileOf(int number) const
{
    return u"%1/%2.backup"_s.arg(m_folder, QString::number(number));
}

QList<Backups::Version> Backups::versions() const
{
    QList<Version> found;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({u"*.backup"_s}, QDir::Files)) {
        if (const int number = file.baseName().toInt(); number > 0)
            found.append({number, textAt(headerOf(file.filePath()), "time")});
    }
    std::ranges::sort(found, {}, &Version::number);
    return found;
}

Result<QByteArray> Backups::read(int number) const
{
    const QString path = fileOf(number);
    if (!QFileInfo::exists(path))
        return fail(ErrorCode::NotFound, Tr::tr("That file has no backup number %1.").arg(number),
                    Tr::tr("“glovebox clients backups” lists them."));
    const Json header = headerOf(path);
    TRY(refuseLaterFormat(header, backupFormat, path));
    TRY_ASSIGN(const QByteArray stored, readFile(path, maxBackupBytes));
    const Result<BackupKey> key = BackupKey::of(header, m_locations);
    const auto part = [&](std::string_view name) {
        return QByteArray::fromBase64(textAt(header, name).toLatin1());
    };
    const cipher::Sealed sealed{part("nonce"), stored.mid(stored.indexOf('\n') + 1), part("tag")};
    if (const std::optional<QByteArray> content = key ? cipher::open(key->bytes, {}, sealed) : std::nullopt)
        return *content;
    return fail(
        ErrorCode::Damaged,
        Tr::tr("%1 could not be decrypted. %2").arg(path, key ? QString() : messageOf(key.error())).trimmed(),
        Tr::tr("Unlock your keychain, or choose another backup."));
}

Result<> Backups::add(const QByteArray &content) const
{
    TRY(encryptCopies());
    TRY(append(content, formatTime(QDateTime::currentMSecsSinceEpoch())));
    const QList<Version> all = versions();
    for (qsizetype index = 1; index < all.size() - laterBackupsKept; ++index) {
        if (const QString path = fileOf(all[index].number);
            refuseLaterFormat(headerOf(path), backupFormat, path))
            QFile::remove(path);
    }
    return {};
}

Result<> Backups::encryptCopies() const
{
    static const QRegularExpression clearName(uR"(\A(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)-(\d{3})-.*)"_s);
    for (const QString &name : QDir(m_folder).entryList(QDir::Files, QDir::Name).filter(clearName)) {
        QFile copy(m_folder + u'/' + name);
        TRY_ASSIGN(const QByteArray content, readFile(copy.fileName(), maxBackupBytes));
        TRY(append(content, QString(name).replace(clearName, uR"(\1-\2-\3T\4:\5:\6.\7Z)"_s)));
        if (!copy.remove())
            return fileFailure(copy.fileName(), copy.errorString());
    }
    return {};
}

Result<> Backups::append(const QByteArray &content, const QString &time) const
{
    const QList<Version> earlier = versions();
    const int last = earlier.isEmpty() ? 0 : earlier.last().number;
    // Each names its key, so one that is lost or locked stands in the way of no new backup.
    Result<BackupKey> key = BackupKey::of(headerOf(fileOf(last)), m_locations);
    if (!key)
        key = BackupKey::create(m_locations);
    TRY(Result<BackupKey>(key));
    const std::optional<cipher::Sealed> sealed = cipher::seal(key->bytes, {}, content);
    if (!sealed)
        return fileFailure(m_folder, Tr::tr("the backup could not be encrypted"));
    const Json header{{"format", backupFormat},
                      {"time", time},
                      {"key", key->kept},
                      {"nonce", sealed->nonce.toBase64().toStdString()},
                      {"tag", sealed->tag.toBase64().toStdString()}};
    TRY(makePrivateFolder(m_folder));
    return writePrivateFile(fileOf(last + 1), toJsonLine(header) + sealed->text);
}

} // namespace glovebox
