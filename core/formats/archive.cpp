#include "formats/archive.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "formats/archive_reader.h"

#include "base/std_filesystem.h"
#include <QFile>
#include <QSet>

namespace glovebox {
namespace {

using Entry = ArchiveReader::Entry;

/// After a name, ".." goes wherever a link of that name takes it, even one that is made later.
bool climbsOnlyAtItsStart(const QString &target)
{
    QStringList parts = target.split(u'/', Qt::SkipEmptyParts);
    parts.removeAll(u"."_s);
    return std::ranges::is_partitioned(parts, [](const QString &part) { return part == u".."; });
}

bool isProgramOfThisSystem(QByteArrayView start)
{
    if (thisSystem() == System::MacOs)
        return start.startsWith("\xCF\xFA\xED\xFE") || start.startsWith("\xCA\xFE\xBA\xBE");
    return start.startsWith(thisSystem() == System::Windows ? QByteArrayView("MZ")
                                                            : QByteArrayView("\177ELF"));
}

/// The entries that have been checked, and the names that they have taken.
class Contents {
public:
    explicit Contents(const Archive &archive)
        : m_archive(archive)
    {
    }

    Result<> add(const Entry &entry)
    {
        constexpr qsizetype deepest = 100;
        const QStringList parts = entry.path.split(u'/');
        const bool namesDrive = entry.path.size() > 1 && entry.path.at(1) == u':';
        if (entry.path.startsWith(u'/') || namesDrive || parts.contains(u".."))
            return refuse(entry, Tr::tr("lies outside it"));
        if (!std::ranges::all_of(parts, [](const QString &part) { return isPlainName(part); }))
            return refuse(entry, Tr::tr("has a name that Windows does not allow"));
        if (parts.size() > deepest)
            return refuse(entry, Tr::tr("lies more than %1 folders deep").arg(deepest));
        TRY(checkType(entry));

        for (qsizetype end = entry.path.indexOf(u'/'); end >= 0; end = entry.path.indexOf(u'/', end + 1)) {
            if (!claim(entry.path.left(end), Entry::Type::Folder))
                return refuse(entry, Tr::tr("lies beneath a file or a link"));
        }
        if (!claim(entry.path, entry.type))
            return refuse(entry, Tr::tr("is there twice"));
        m_bytes += std::clamp<qint64>(entry.size, 0, m_archive.bounds.bytes + 1);
        return m_archive.bounds.check(std::max<qint64>(++m_entries, m_types.size()), m_bytes);
    }

    /// With its slash; empty if the top has more than one folder.
    [[nodiscard]] QString loneTopFolder() const
    {
        QStringList top = m_types.keys();
        top.removeIf([](const QString &path) { return path.contains(u'/'); });
        return top.size() == 1 && m_types.value(top.first()) == Entry::Type::Folder ? top.first() + u'/'
                                                                                    : QString();
    }

    [[nodiscard]] Failure refuse(const Entry &entry, const QString &fault) const
    {
        return fail(
            ErrorCode::Refused,
            Tr::tr("%1 has an entry, “%2”, that %3.").arg(m_archive.name, visibleLine(entry.path), fault),
            Tr::tr("Nothing was installed. Ask the tool's publisher for a sound bundle."));
    }

private:
    [[nodiscard]] Result<> checkType(const Entry &entry) const
    {
        const bool isLink = entry.type == Entry::Type::Link || entry.type == Entry::Type::HardLink;
        if (entry.type == Entry::Type::Special)
            return refuse(entry, Tr::tr("is a device, a pipe or a socket"));
        if (isLink && m_archive.links == Archive::Links::Refused)
            return refuse(entry, Tr::tr("is a link, which this format does not allow"));
        if (entry.type == Entry::Type::Link
            && (!climbsOnlyAtItsStart(entry.target) || hasHiddenCharacters(entry.target)))
            return refuse(entry, Tr::tr("may be a link to something outside it"));
        if (entry.type == Entry::Type::Link && thisSystem() == System::Windows)
            return refuse(entry, Tr::tr("is a link, which cannot be installed on Windows"));
        if (entry.type == Entry::Type::HardLink
            && m_types.value(entry.target, Entry::Type::Special) != Entry::Type::File)
            return refuse(entry, Tr::tr("is a link to something outside it"));
        return {};
    }

    /// Only a folder may be named again.
    bool claim(const QString &path, Entry::Type type)
    {
        if (const auto taken = m_types.constFind(path); taken != m_types.cend())
            return type == Entry::Type::Folder && *taken == type;
        m_types.insert(path, type);
        return true;
    }

    const Archive &m_archive;
    QHash<QString, Entry::Type> m_types;
    qint64 m_entries = 0;
    qint64 m_bytes = 0;
};

/// Writes entries that have been checked.
struct Unpacking {
    const Archive &archive;
    const Progress &progress;
    QString folder;
    QString top;
    qint64 bytes = 0;
    QList<Entry> links;

    [[nodiscard]] QString placeOf(const QString &path) const { return folder + u'/' + path.mid(top.size()); }

    Result<> write(const Entry &entry, ArchiveReader &reader)
    {
        const QString path = placeOf(entry.path);
        if (entry.type == Entry::Type::Folder)
            return makePrivateFolder(path);
        TRY(makePrivateFolder(parentOf(path)));
        if (entry.type == Entry::Type::File)
            return writeFile(entry, reader);
        if (entry.type == Entry::Type::HardLink)
            return link(entry);
        links.append(entry);
        return {};
    }

    [[nodiscard]] Result<> link(const Entry &entry) const
    {
        const std::filesystem::path path = toStdPath(placeOf(entry.path));
        std::error_code problem;
        if (entry.type == Entry::Type::HardLink)
            std::filesystem::create_hard_link(toStdPath(placeOf(entry.target)), path, problem);
        else
            std::filesystem::create_symlink(toStdPath(entry.target), path, problem);
        return problem ? fileFailure(entry.path, QString::fromStdString(problem.message())) : Result<>();
    }

    /// Counts what it writes, as an entry may be larger than it says.
    Result<> writeFile(const Entry &entry, ArchiveReader &reader)
    {
        QFile file(placeOf(entry.path));
        const QFile::Permissions plain = QFile::ReadOwner | QFile::WriteOwner;
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered, plain))
            return fileFailure(entry.path, file.errorString());
        for (;;) {
            TRY_ASSIGN(const QByteArrayView piece, reader.read());
            if (piece.isEmpty())
                return {};
            // An archive from Windows has no modes.
            if (file.pos() == 0 && (entry.executable || isProgramOfThisSystem(piece)))
                file.setPermissions(plain | QFile::ExeOwner);
            TRY(archive.bounds.check(0, bytes += piece.size()));
            TRY(progress.carryOn());
            // QFile keeps no reason for a write that succeeded in part.
            if (file.write(piece.data(), piece.size()) != piece.size())
                return fileFailure(entry.path, qt_error_string());
        }
    }
};

Result<> forEachEntry(const Archive &archive, const Progress &progress,
                      const std::function<Result<>(const Entry &, ArchiveReader &)> &take)
{
    ArchiveReader reader(archive.name);
    TRY(reader.open(archive.file));
    for (;;) {
        TRY(progress.carryOn());
        TRY_ASSIGN(const std::optional<Entry> entry, reader.next());
        if (!entry)
            return {};
        TRY(take(*entry, reader));
    }
}

/// The archive's own root, and what macOS adds when it compresses a folder.
bool isPacking(const Entry &entry)
{
    return entry.path.isEmpty() || entry.path.section(u'/', 0, 0) == u"__MACOSX";
}

} // namespace

Result<> Archive::unpack(const QString &folder, const Progress &progress) const
{
    Contents contents(*this);
    qint64 passedOver = 0;
    TRY(forEachEntry(*this, progress, [&](const Entry &entry, ArchiveReader & /*reader*/) {
        return isPacking(entry) ? bounds.check(++passedOver, entry.size) : contents.add(entry);
    }));

    Unpacking unpacking{*this, progress, folder, contents.loneTopFolder()};
    TRY(makePrivateFolder(folder));
    TRY(forEachEntry(*this, progress, [&](const Entry &entry, ArchiveReader &reader) {
        return isPacking(entry) ? Result<>() : unpacking.write(entry, reader);
    }));

    // After all files and folders, so that nothing is written through a link even where the volume takes "A"
    // for "a".
    for (const Entry &link : std::as_const(unpacking.links))
        TRY(unpacking.link(link));
    // Last, since where one link leads can depend on any other.
    for (const Entry &link : std::as_const(unpacking.links)) {
        if (link.target.startsWith(u'/') || !isWithin(traceRoute(unpacking.placeOf(link.path)).end, folder))
            return contents.refuse(link, Tr::tr("is a link to something outside it"));
    }
    return {};
}

} // namespace glovebox
