#include "open_file.h"

#include "protocol/git_settings.h"

#include <poll.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>

namespace glovebox::launcher {
namespace {

bool isTemporary(int flags)
{
    return (flags & O_TMPFILE) == O_TMPFILE;
}

/// A read-only file that holds `text`, to stand in for another.
OrErrno<Descriptor> standIn(const Resolver &resolver, const std::string &text)
{
    Target memory;
    TRY_ASSIGN(memory.file, opened(::memfd_create("protected", MFD_CLOEXEC)));
    TRY(succeeded(::write(memory.file.get(), text.data(), text.size())));
    return resolver.reopen(memory, O_RDONLY);
}

OrErrno<Descriptor> openProtected(FileRequest &request, const Subject &subject)
{
    const Resolver &resolver = request.context.resolver;
    if (subject.ruling.kind == NameClass::Key || !subject.is(S_IFREG)) {
        request.refuse(subject.name, subject.ruling, AccessAttempt::Kind::Read);
        // Not an error: servers that look for a .env file at their start take one for fatal.
        return standIn(resolver, {});
    }
    constexpr std::size_t longest = mebibyte;
    TRY_ASSIGN(const Descriptor file, resolver.reopen(subject, O_RDONLY | O_NONBLOCK));
    struct stat status{};
    TRY(succeeded(::fstat(file.get(), &status)));
    if (static_cast<std::size_t>(status.st_size) > longest)
        return fail(Errno{EFBIG});
    std::string text(static_cast<std::size_t>(status.st_size), '\0');
    TRY(succeeded(::read(file.get(), text.data(), text.size())));
    return standIn(resolver, withoutCredentials(text));
}

/// Init may open all of its own entries in /proc, and the tool only those that anybody may.
bool isPrivateToInit(const Subject &subject)
{
    constexpr std::array open{"stat", "statm", "status", "cmdline", "comm", "cgroup"};
    return subject.place && subject.place->kind == ViewEntry::Kind::Processes && !subject.is(S_IFDIR)
           && liesWithin(subject.name, subject.place->path + "/1")
           && std::ranges::count(open, leafOf(subject.name)) == 0;
}

/// Whether a FIFO that is open for reading has, or has had, a writer.
bool hasMetWriter(const Descriptor &fifo)
{
    pollfd watched{fifo.get(), POLLIN, 0};
    std::array<int, 2> ends{-1, -1};
    if (::poll(&watched, 1, 0) > 0 || ::pipe2(ends.data(), O_CLOEXEC) != 0)
        return true;
    const Descriptor readEnd(ends[0]);
    const Descriptor writeEnd(ends[1]);
    // With nothing to read, this tells "not yet" from "nobody writes".
    return ::tee(fifo.get(), writeEnd.get(), 1, SPLICE_F_NONBLOCK) != 0;
}

OrErrno<> checkKind(const Subject &subject, int flags)
{
    const bool creates = (flags & O_CREAT) != 0;
    if (creates && subject.hasSlash)
        return fail(Errno{EISDIR});
    if (!subject.file)
        return creates ? OrErrno<>() : fail(Errno{ENOENT});
    if (creates && (flags & O_EXCL) != 0)
        return fail(Errno{EEXIST});
    if ((subject.hasSlash || (flags & O_DIRECTORY) != 0) && !subject.is(S_IFDIR))
        return fail(Errno{ENOTDIR});
    if (subject.is(S_IFLNK))
        return fail(Errno{ELOOP});
    if (subject.is(S_IFDIR) && !isTemporary(flags) && (creates || opensToChange(flags)))
        return fail(Errno{EISDIR});
    return isPrivateToInit(subject) ? fail(Errno{EACCES}) : OrErrno<>();
}

} // namespace

bool opensToChange(int flags)
{
    return (flags & (O_ACCMODE | O_TRUNC)) != 0 || isTemporary(flags);
}

OrErrno<PendingOpen> PendingOpen::begin(FileRequest &request, Subject subject)
{
    const int flags = request.call.flags;
    const auto mode = static_cast<mode_t>(request.call.values.at(0));
    TRY(checkKind(subject, flags));

    PendingOpen open;
    open.m_flags = flags;
    const bool isDevice = subject.place && subject.place->access == ViewEntry::Access::Device;
    if ((opensToChange(flags) || !subject.file) && !isDevice) {
        TRY(request.checkChange(subject, AccessAttempt::Kind::Write));
        if (!subject.file || subject.is(S_IFREG))
            TRY(request.keep(subject, JournalWriter::Touch::Content));
    } else if (subject.ruling.kind >= NameClass::GitSettings && !subject.is(S_IFDIR)) {
        TRY_ASSIGN(open.m_file, openProtected(request, subject));
    }
    if (!subject.file || isTemporary(flags)) {
        TRY(request.adoptUmask());
        // With O_EXCL, so that it cannot be led through a link that appeared meanwhile.
        TRY_ASSIGN(open.m_file, subject.file ? request.context.resolver.reopen(subject, flags, mode)
                                             : opened(::openat(subject.folder.get(), subject.leaf.c_str(),
                                                               flags | O_EXCL | O_CLOEXEC, mode)));
        if (subject.isIndex())
            request.context.indexes.adopt(open.m_file);
    }
    if (!open.m_file)
        open.m_subject = std::move(subject);
    return open;
}

OrErrno<bool> PendingOpen::advance(const Resolver &resolver)
{
    if (!m_subject.file)
        return true;
    const bool blocks = (m_flags & O_NONBLOCK) == 0;
    const bool isFifo = m_subject.is(S_IFIFO) && m_subject.place != nullptr;
    if (!m_file) {
        OrErrno<Descriptor> file = resolver.reopen(m_subject, (m_flags & ~O_CREAT) | O_NONBLOCK);
        // A FIFO that nobody reads yet, or a file that somebody has a lease on.
        if (!file && blocks && file.error().number == (isFifo ? ENXIO : EWOULDBLOCK))
            return false;
        TRY_ASSIGN(m_file, std::move(file));
    }
    if (blocks && isFifo && (m_flags & O_ACCMODE) == O_RDONLY && !hasMetWriter(m_file))
        return false;
    if (blocks)
        TRY(succeeded(::fcntl(m_file.get(), F_SETFL, m_flags & ~O_ASYNC)));
    return true;
}

void PendingOpen::handOver(const PausedCall &call) const
{
    call.finishWithDescriptor(m_file.get(), (m_flags & O_CLOEXEC) != 0);
}

} // namespace glovebox::launcher
