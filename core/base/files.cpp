#include "base/files.h"

#include "base/json.h"
#include "base/later_format.h"
#include "base/paths.h"
#include "base/units.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QSaveFile>
#include <QTextStream>
#include <QThread>

namespace glovebox {
namespace {

constexpr qint64 maxStoredBytes = qint64{64} << 20;

} // namespace

Failure fileFailure(const QString &path, const QString &reason)
{
    return fail(ErrorCode::System,
                Tr::tr("Could not use %1: %2.").arg(path, reason.endsWith(u'.') ? reason.chopped(1) : reason),
                Tr::tr("Check the path and its permissions, and that the disk has room."));
}

bool whileInUse(const std::function<bool()> &attempt, const std::function<bool()> &mayBeInUse)
{
    for (const QDeadlineTimer deadline(std::chrono::seconds(2)); !attempt(); QThread::msleep(10)) {
        if (thisSystem() != System::Windows || !mayBeInUse() || deadline.hasExpired())
            return false;
    }
    return true;
}

Result<QByteArray> readFile(const QString &path, qint64 maxBytes)
{
    // Opening a pipe would wait for ever.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return fileFailure(path, Tr::tr("it is not a regular file"));
    QFile file(path);
    if (!whileInUse([&] { return file.open(QIODevice::ReadOnly); }, [&] { return file.exists(); }))
        return fileFailure(path, file.errorString());
    if (file.size() > maxBytes) {
        return fail(ErrorCode::InvalidInput,
                    Tr::tr("%1 is larger than %2.").arg(path, formatAmount(maxBytes, Unit::Bytes)),
                    Tr::tr("Check that it is the right file."));
    }
    return file.readAll();
}

Result<Json> readJsonFile(const QString &path)
{
    TRY_ASSIGN(const QByteArray bytes, readFile(path, maxJsonFileBytes));
    return parseJson(QTextStream(bytes).readAll().toUtf8(), path);
}

Result<> writePrivateFile(const QString &path, const QByteArray &content, Durability durability)
{
    if (durability == Durability::UntilShutdown) {
        QFile draft(path + u".new"_s);
        if (!draft.open(QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner)
            || draft.write(content) != content.size())
            return fileFailure(path, draft.errorString());
        draft.close(); // Windows renames no file that is open.
        return renamePath(draft.fileName(), path);
    }
    // In Qt 6.4, commit() overlooks that its own flush failed, and a full disk would leave an empty file.
    QSaveFile file(path);
    const auto save = [&] {
        return file.open(QIODevice::WriteOnly) && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
               && file.write(content) == content.size() && file.flush() && file.commit();
    };
    if (!whileInUse(save, [&] { return file.error() == QFile::RenameError; }))
        return fileFailure(path, file.errorString());
    return {};
}

Result<> makePrivateFolder(const QString &path)
{
    if (QFileInfo(path).isDir())
        return {};
    if (const QString parent = parentOf(path); parent != path)
        TRY(makePrivateFolder(parent));
    // A profile on Windows is private, and a folder with permissions of its own would inherit no container's
    // entry.
    const bool inherits = thisSystem() == System::Windows && isWithin(path, QDir::homePath());
    const bool made = inherits ? QDir().mkdir(path)
                               : QDir().mkdir(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QString reason = qt_error_string();
    // Another process may have been quicker.
    if (!made && !QFileInfo(path).isDir())
        return fileFailure(path, reason);
    return {};
}

Result<Json> readStored(const QString &path, int format)
{
    TRY_ASSIGN(const QByteArray bytes, readFile(path, maxStoredBytes));
    Result<Json> json = parseJson(bytes, path);
    if (!json || !member(*json, "format").is_number_integer())
        return damagedFile(path);
    TRY(refuseLaterFormat(*json, format, path));
    return json;
}

Result<> writeStored(const QString &path, int format, const Json &content, Durability durability)
{
    // Here, because those who take an unreadable file for an empty one would replace it.
    TRY(refuseLaterFile(path, format));
    Json json{{"format", format}};
    json.update(content);
    const QByteArray text = toIndentedJson(json).toUtf8() + '\n';
    // What readStored() would refuse must not take the place of what it accepts.
    if (text.size() > maxStoredBytes || !parseJson(text, path))
        return fileFailure(path, Tr::tr("it would be too large or too deeply nested to be read again"));
    if (durability != Durability::Spared)
        return writePrivateFile(path, text, durability);
    // A spare that is behind would bring back what the user has taken away. One that is missing is made
    // later.
    const QString outdated = spareOf(path) + u".old"_s;
    QFile::remove(outdated);
    if (QFileInfo::exists(spareOf(path)))
        TRY(renamePath(spareOf(path), outdated));
    if (Result<> written = writePrivateFile(path, text); !written) {
        static_cast<void>(renamePath(outdated, spareOf(path)));
        return written;
    }
    QFile::remove(outdated);
    static_cast<void>(writePrivateFile(spareOf(path), text));
    return {};
}

Result<> removeStored(const QString &path, int format)
{
    TRY(refuseLaterFile(path, format));
    QFile::remove(spareOf(path));
    if (QFile file(path); !file.remove() && presenceOf(path) != Presence::Absent)
        return fileFailure(path, file.errorString());
    return {};
}

QString spareOf(const QString &path)
{
    return path + u".spare"_s;
}

Result<> keepSpare(const QString &path)
{
    if (QFileInfo::exists(spareOf(path)) || !QFileInfo::exists(path))
        return {};
    TRY_ASSIGN(const QByteArray text, readFile(path, maxStoredBytes));
    TRY(writePrivateFile(spareOf(path), text));
    // Somebody may have written the file meanwhile.
    if (readFile(path, maxStoredBytes).value_or("") != text)
        QFile::remove(spareOf(path));
    return {};
}

Result<> setAside(const QString &path)
{
    return presenceOf(path) == Presence::Absent ? Result<>() : renamePath(path, path + u".damaged"_s);
}

Failure damagedFile(const QString &path)
{
    return fail(ErrorCode::Damaged, Tr::tr("%1 is damaged.").arg(path),
                Tr::tr("Run “glovebox repair”, or choose Repair Files on the Doctor page."));
}

} // namespace glovebox
