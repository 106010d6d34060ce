#include "rename.h"

#include <dirent.h>

#include <array>
#include <chrono>
#include <climits>
#include <cstdio>
#include <memory>

namespace glovebox::launcher {
namespace {

/// Renaming a folder renames all that is in it.
class FolderCheck {
public:
    explicit FolderCheck(FileRequest &request)
        : m_request(request)
    {
    }

    OrErrno<> run(int parent, const char *leaf, const std::string &from, const std::string &to)
    {
        TRY_ASSIGN(Descriptor folder,
                   opened(::openat(parent, leaf, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)));
        const std::unique_ptr<DIR, int (*)(DIR *)> entries(::fdopendir(folder.get()), ::closedir);
        TRY(succeeded(entries ? 0 : -1));
        const int descriptor = folder.release();
        m_request.context.keepUp();
        while (const dirent *entry =
                   ::readdir(entries.get())) { // NOLINT(concurrency-mt-unsafe): init has one
            const std::string name = '/' + std::string(entry->d_name);
            if (name == "/." || name == "/..")
                continue;
            // Its caller then copies, as it does between file systems.
            if (std::chrono::steady_clock::now() > m_deadline || std::max(from.size(), to.size()) > PATH_MAX)
                return fail(Errno{EXDEV});
            const unsigned type = typeOf(descriptor, *entry);
            TRY(checkEntry(from + name, to + name, type == DT_LNK));
            if (type == DT_DIR)
                TRY(run(descriptor, entry->d_name, from + name, to + name));
        }
        return {};
    }

private:
    static unsigned typeOf(int folder, const dirent &entry)
    {
        struct stat status{};
        if (entry.d_type != DT_UNKNOWN || ::fstatat(folder, entry.d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
            return entry.d_type;
        return IFTODT(status.st_mode);
    }

    OrErrno<> checkEntry(const std::string &from, const std::string &to, bool isLink)
    {
        const FileRules &rules = m_request.context.rules();
        for (const std::string &name : {from, to}) {
            const Ruling ruling = rules.judge(name);
            if (ruling.kind != NameClass::Ordinary)
                return m_request.refuse(
                    name, ruling, name == from ? AccessAttempt::Kind::Rename : AccessAttempt::Kind::Create);
            if (!ruling.allowsChange())
                return fail(Errno{EBUSY});
        }
        if (isLink && rules.leadsToWhatRunsLater(to))
            return m_request.refuse(to, AccessAttempt::Kind::Create);
        return {};
    }

    FileRequest &m_request;
    std::chrono::steady_clock::time_point m_deadline =
        std::chrono::steady_clock::now() + std::chrono::seconds(2);
};

OrErrno<> checkMove(FileRequest &request, const Subject &from, const Subject &to)
{
    TRY(request.checkChange(from, AccessAttempt::Kind::Rename));
    TRY(request.checkChange(to, AccessAttempt::Kind::Create));
    if (to.isSingleFile && !from.is(S_IFREG))
        return fail(Errno{EROFS});
    if (!from.ruling.grant || !to.ruling.grant || to.isSingleFile)
        return {};
    // Outside a git folder, whatever its type was a moment ago: another run may be changing that.
    if (!from.is(S_IFREG) || !to.isInGitFolder())
        TRY(checkPlaceForLink(request, to));
    // Or undoing the rename would put in place what has been made in it since.
    if (!from.isInGitFolder())
        TRY(checkPlaceForLink(request, from));
    if (!from.is(S_IFDIR))
        return {};
    return FolderCheck(request).run(from.folder.get(), from.leaf.c_str(), from.name, to.name);
}

/// The kernel gives no lease on such a file.
bool isOpenForWriting(const Descriptor &file)
{
    if (::fcntl(file.get(), F_SETLEASE, F_RDLCK) != 0)
        return errno == EAGAIN;
    ::fcntl(file.get(), F_SETLEASE, F_UNLCK);
    return false;
}

/// For a plain file, where the kernel cannot rename it or may not.
OrErrno<> moveByCopying(FileRequest &request, const Subject &from, const Subject &to)
{
    const auto flags = static_cast<unsigned>(request.call.flags);
    if (!from.is(S_IFREG) || (flags & RENAME_EXCHANGE) != 0 || from.hasSlash || to.hasSlash)
        return fail(Errno{EXDEV});
    TRY_ASSIGN(const Descriptor source, request.context.resolver.reopen(from, O_RDONLY | O_NONBLOCK));
    struct stat status{};
    TRY(succeeded(::fstat(source.get(), &status)));
    TRY(succeeded(::faccessat(from.folder.get(), ".", W_OK, 0)));
    // What is written to it later would be lost.
    if (isOpenForWriting(source))
        return fail(Errno{EXDEV});

    const std::string temporary = ".glovebox-" + std::to_string(request.paused.thread()) + ".tmp";
    TRY_ASSIGN(const Descriptor copy, opened(::openat(to.folder.get(), temporary.c_str(),
                                                      O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600)));
    const OrErrno<> moved =
        copyContent(source.get(), copy.get(), status.st_size, request.context.keepUp)
            .and_then([&]() -> OrErrno<> {
                if (to.isIndex() && !IndexGuard::approves(copy, to.ruling.grant->path, to.leaf))
                    return request.refuse(to.name, AccessAttempt::Kind::Create);
                const std::array times{status.st_atim, status.st_mtim};
                ::fchmod(copy.get(), status.st_mode & 0777);
                ::futimens(copy.get(), times.data());
                TRY(request.keep(from, JournalWriter::Touch::Name));
                TRY(request.keep(to, JournalWriter::Touch::Name));
                return succeeded(
                    ::renameat2(to.folder.get(), temporary.c_str(), to.folder.get(), to.leaf.c_str(), flags));
            });
    if (!moved) {
        ::unlinkat(to.folder.get(), temporary.c_str(), 0);
        return moved;
    }
    return succeeded(::unlinkat(from.folder.get(), from.leaf.c_str(), 0));
}

OrErrno<> renameInGrants(FileRequest &request, const Subject &from, const Subject &to)
{
    const auto flags = static_cast<unsigned>(request.call.flags);
    const auto between = [&](const Descriptor &one, const Descriptor &other) {
        return succeeded(
            ::renameat2(one.get(), from.leafAsSpelt().c_str(), other.get(), to.leafAsSpelt().c_str(), flags));
    };
    const auto rename = [&]() -> OrErrno<> {
        const OrErrno<> direct = between(from.folder, to.folder);
        if (direct || direct.error().number != EXDEV || from.isSingleFile || to.isSingleFile)
            return direct;
        // On the host a grant is no mount point, and so could be moved.
        if (from.name == from.place->name() || to.name == to.place->name())
            return fail(Errno{EBUSY});
        TRY_ASSIGN(const Descriptor one, request.context.hostFolders.onSharedMount(from));
        TRY_ASSIGN(const Descriptor other, request.context.hostFolders.onSharedMount(to));
        return between(one, other);
    };
    const bool isOneFile = to.file && from.status.stx_ino == to.status.stx_ino
                           && from.status.stx_dev_major == to.status.stx_dev_major
                           && from.status.stx_dev_minor == to.status.stx_dev_minor;
    return isOneFile ? rename()
                     : request.context.journal.recordRename(from, to, (flags & RENAME_EXCHANGE) != 0, rename);
}

} // namespace

OrErrno<> checkPlaceForLink(FileRequest &request, const Subject &subject)
{
    // The user's git would write through a symlink in its folder, to anywhere.
    if (subject.ruling.grant
        && (subject.isInGitFolder() || request.context.rules().leadsToWhatRunsLater(subject.name)))
        return request.refuse(subject.name, AccessAttempt::Kind::Create);
    return {};
}

OrErrno<> renameFile(FileRequest &request)
{
    const auto flags = static_cast<unsigned>(request.call.flags);
    const bool exchanges = (flags & RENAME_EXCHANGE) != 0;
    request.attempt.kind = AccessAttempt::Kind::Rename;
    if (flags != 0 && flags != RENAME_NOREPLACE && flags != RENAME_EXCHANGE)
        return fail(Errno{EINVAL});
    TRY_ASSIGN(const Subject from, request.find(request.call.path, LastLink::Keep));
    TRY_ASSIGN(const Subject to, request.find(request.call.second, LastLink::Keep, FileRequest::Making::Yes));
    request.attempt.path = from.name;
    request.attempt.target = to.name;
    if (!from.folder || !to.folder)
        return fail(Errno{from.folder && flags == RENAME_NOREPLACE ? EEXIST : EBUSY});
    if (!from.file || (exchanges && !to.file))
        return fail(Errno{ENOENT});
    if (to.file && flags == RENAME_NOREPLACE)
        return fail(Errno{EEXIST});
    TRY(checkMove(request, from, to));
    if (exchanges)
        TRY(checkMove(request, to, from));

    // What the tool has made where no rule applies comes into a grant only as the content of a file. So does
    // anything that comes into a git folder, or becomes an index.
    OrErrno<> renamed = fail(Errno{EXDEV});
    if (!from.ruling.grant && !to.ruling.grant)
        renamed = succeeded(::renameat2(from.folder.get(), from.leafAsSpelt().c_str(), to.folder.get(),
                                        to.leafAsSpelt().c_str(), flags));
    else if (from.ruling.grant && to.ruling.grant && from.isInGitFolder() == to.isInGitFolder()
             && !to.isIndex())
        renamed = renameInGrants(request, from, to);
    return renamed || renamed.error().number != EXDEV ? renamed : moveByCopying(request, from, to);
}

} // namespace glovebox::launcher
