#include "clients/config_file.h"

#include "base/files.h"
#include "base/folder_lock.h"
#include "base/paths.h"
#include "clients/backups.h"
#include "clients/tokens.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QStringConverter>

namespace glovebox {
namespace {

constexpr qint64 maxConfigBytes = qint64{32} << 20;

Result<QByteArray> bytesOf(const ClientFile &file)
{
    return QFileInfo::exists(file.path) ? readFile(file.path, maxConfigBytes) : QByteArray();
}

/// To UTF-8 without a byte order mark.
QByteArray decoded(const QByteArray &bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes);
    return encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
}

QByteArray encodedLike(const QByteArray &original, const QByteArray &text)
{
    const auto encoding = QStringConverter::encodingForData(original);
    return encoding ? QStringEncoder(*encoding, QStringConverter::Flag::WriteBom)(QString::fromUtf8(text))
                    : text;
}

} // namespace

Result<ConfigDocument> readConfig(const ClientFile &file)
{
    TRY_ASSIGN(const QByteArray bytes, bytesOf(file));
    return ConfigDocument::parse(decoded(bytes), file.syntax(), file.path);
}

Result<> checkWritable(const ClientFile &file)
{
    // By its mode too, which says what its owner wants also where root could write.
    const QFileInfo info(resolvedPath(file.path));
    if (info.exists()
        && (!info.isWritable() || !info.permission(QFile::WriteOwner)
            || !QFileInfo(info.path()).isWritable())) {
        return fail(ErrorCode::Refused, Tr::tr("%1 is read-only, or its folder is.").arg(file.path),
                    Tr::tr("Make it writable, or change it where it is generated."));
    }
    return {};
}

Result<> editConfig(const Locations &locations, const ClientFile &file,
                    const std::function<Result<>(ConfigDocument &)> &edit)
{
    const QString backups = Backups::parentFolder(locations);
    TRY(makePrivateFolder(backups));
    TRY_ASSIGN(const FolderLock held, FolderLock::acquire(backups));
    TRY_ASSIGN(const QByteArray bytes, bytesOf(file));
    TRY_ASSIGN(const ConfigDocument before, ConfigDocument::parse(decoded(bytes), file.syntax(), file.path));
    ConfigDocument after = before;
    TRY(edit(after));
    if (after.text() == before.text())
        return {};
    if (encodedLike(bytes, before.text()) != bytes)
        return fileFailure(file.path, Tr::tr("it is not wholly in the encoding that it begins with"));
    TRY(checkWritable(file));
    TRY(bytes.isEmpty() ? makePrivateFolder(parentOf(file.path)) : Backups(locations, file).add(bytes));

    QSaveFile saved(file.path);
    const QByteArray content = encodedLike(bytes, after.text());
    if (!saved.open(QIODevice::WriteOnly) || saved.write(content) != content.size() || !saved.flush())
        return fileFailure(file.path, saved.errorString());
    // Clients take no lock, so this look comes as late as it can.
    if (const Result<QByteArray> now = bytesOf(file); !now || *now != bytes) {
        return fail(ErrorCode::Conflict,
                    Tr::tr("%1 was changed by another program while Glovebox edited it.").arg(file.path),
                    Tr::tr("That change was kept. Try again."));
    }
    return saved.commit() ? Result<>() : fileFailure(file.path, saved.errorString());
}

} // namespace glovebox
