#include "clients/data_merge.h"

#include "base/files.h"
#include "base/foreign_files.h"
#include "base/paths.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QSet>

#include <map>

namespace glovebox {
namespace {

/// SQLite takes these to belong to whichever database has their name, so they move with theirs or not at all.
constexpr std::array<QStringView, 3> journalSuffixes{u"-wal", u"-shm", u"-journal"};

/// A file with its journals.
class DataFile {
public:
    static Result<DataFile> open(const QString &folder, const QString &name)
    {
        DataFile data;
        TRY_ASSIGN(data.m_parts[{}], openBeneath(folder, name));
        for (const QStringView suffix : journalSuffixes) {
            if (Result<std::unique_ptr<QFile>> journal = openBeneath(folder, name + suffix.toString()))
                data.m_parts[suffix.toString()] = std::move(*journal);
        }
        return data;
    }

    [[nodiscard]] QByteArray digest() const
    {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (const auto &[suffix, file] : m_parts) {
            hash.addData(suffix.toUtf8());
            file->seek(0);
            hash.addData(file.get());
        }
        return hash.result();
    }

    [[nodiscard]] QDateTime changedAt() const
    {
        QDateTime latest;
        for (const auto &[suffix, file] : m_parts)
            latest = std::max(latest, file->fileTime(QFile::FileModificationTime));
        return latest;
    }

    [[nodiscard]] Result<> saveAs(const QString &path) const
    {
        for (const auto &[suffix, file] : m_parts) {
            file->seek(0);
            TRY(saveCopy(*file, path + suffix));
        }
        return {};
    }

private:
    std::map<QString, std::unique_ptr<QFile>> m_parts; ///< By suffix.
};

QStringList presentPartsOf(const QString &path)
{
    QStringList suffixes{QString()};
    for (const QStringView suffix : journalSuffixes)
        suffixes.append(suffix.toString());
    suffixes.removeIf([&](const QString &suffix) { return presenceOf(path + suffix) == Presence::Absent; });
    return suffixes;
}

Result<> renameWithJournals(const QString &from, const QString &to)
{
    for (const QString &suffix : presentPartsOf(from))
        TRY(renamePath(from + suffix, to + suffix));
    return {};
}

QString freeName(const QString &stem)
{
    QString name = stem;
    for (int number = 2; !presentPartsOf(name).isEmpty(); ++number)
        name = u"%1-%2"_s.arg(stem).arg(number);
    return name;
}

} // namespace

Result<QStringList> DataMerge::filesIn(const QString &folder)
{
    constexpr qsizetype maxEntries = 1'000'000;
    TRY_ASSIGN(FolderContent content,
               FolderContent::of(folder, maxEntries, std::numeric_limits<qint64>::max()));
    const QSet<QString> all(content.files.begin(), content.files.end());
    content.files.removeIf([&](const QString &file) {
        return std::ranges::any_of(journalSuffixes, [&](QStringView suffix) {
            return file.endsWith(suffix) && all.contains(file.chopped(suffix.size()));
        });
    });
    content.files.sort();
    return content.files;
}

Result<> DataMerge::add(const QString &folder, const QString &file, const QString &target,
                        Precedence precedence)
{
    TRY_ASSIGN(const DataFile source, DataFile::open(folder, file));
    const QString otherName = target + u".other-copy"_s;
    const auto hasSource = [&](const Result<DataFile> &other) {
        return other && other->digest() == source.digest();
    };
    bool getsName = presenceOf(target) == Presence::Absent;
    if (const Result<DataFile> present = DataFile::open(parentOf(target), nameOf(target))) {
        if (hasSource(present))
            return {};
        getsName = precedence == Precedence::Newer && source.changedAt() >= present->changedAt();
    }
    if (!getsName
        && (m_olderSource == OlderSource::Skip
            || hasSource(DataFile::open(parentOf(target), nameOf(otherName)))))
        return {};

    // Whole under another name first, so that a full disk leaves the target as it was.
    TRY(m_check(target));
    const QString copy = freeName(getsName ? target + u".new-copy"_s : otherName);
    TRY(source.saveAs(copy));
    if (!getsName) {
        m_otherCopies.append(copy);
        return {};
    }
    if (!presentPartsOf(target).isEmpty()) {
        m_otherCopies.append(freeName(otherName));
        TRY(renameWithJournals(target, m_otherCopies.last()));
    }
    m_placed.append(target);
    return renameWithJournals(copy, target);
}

} // namespace glovebox
