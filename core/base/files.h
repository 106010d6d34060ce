#pragma once

#include "base/error.h"
#include "base/json_fwd.h"

namespace glovebox {

/// "Could not read <path>: <reason>.", with the remedy that fits most such faults.
Failure fileFailure(const QString &path, const QString &reason);

/// Repeats `attempt` for a moment, if it may have failed because Windows lets nobody replace a file that is
/// being read, or read one that is being replaced.
bool whileInUse(const std::function<bool()> &attempt, const std::function<bool()> &mayBeInUse);

Result<QByteArray> readFile(const QString &path, qint64 maxBytes);

constexpr qint64 maxJsonFileBytes = qint64{10} << 20;

/// A JSON file that a person may have saved, in any of the encodings that have a byte order mark, or UTF-8.
Result<Json> readJsonFile(const QString &path);

enum class Durability : std::uint8_t {
    Spared,  ///< For writeStored(): lasting, and with a spare copy. For what cannot be worked out again.
    Lasting, ///< Survives a power cut.
    UntilShutdown, ///< Does not wait for the disk. For a file that has one writer.
};

/// Readers see the old content or the new, also after a crash. Only the user can read it.
Result<> writePrivateFile(const QString &path, const QByteArray &content,
                          Durability durability = Durability::Lasting);

/// In one step, replacing a file or an empty folder at `to`.
Result<> renamePath(const QString &from, const QString &to);

/// Creates what is missing of `path`, for the user alone.
Result<> makePrivateFolder(const QString &path);

/// Removes a folder that a tool may have written: it follows no link, and copes with any depth and mode.
Result<> removeTree(const QString &path);

/// A file of Glovebox's own: a JSON object with a format version. One from a later version is refused.
Result<Json> readStored(const QString &path, int format);
Result<> writeStored(const QString &path, int format, const Json &content,
                     Durability durability = Durability::Spared);
/// One that is missing counts as removed.
Result<> removeStored(const QString &path, int format);
/// Where a file's spare copy is. If there is one, it has what was last written to the file.
QString spareOf(const QString &path);
/// Makes one of the file as it is, unless it has one.
Result<> keepSpare(const QString &path);
/// Renames a damaged file, which stays for whoever wants to look into it.
Result<> setAside(const QString &path);
Failure damagedFile(const QString &path);

} // namespace glovebox
