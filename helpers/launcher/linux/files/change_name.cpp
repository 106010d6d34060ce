#include "file_request.h"
#include "rename.h"

namespace glovebox::launcher {
namespace {

using Touch = JournalWriter::Touch;

/// A place for something new, which is not a plain file unless `isPlain`.
OrErrno<Subject> findVacancy(FileRequest &request, const PathArgument &path, bool isPlain)
{
    request.attempt.kind = AccessAttempt::Kind::Create;
    TRY_ASSIGN(Subject subject, request.find(path, LastLink::Keep,
                                             isPlain ? FileRequest::Making::Yes : FileRequest::Making::No));
    if (subject.file)
        return fail(Errno{EEXIST});
    TRY(request.checkChange(subject, AccessAttempt::Kind::Create));
    if (!isPlain && subject.isSingleFile)
        return fail(Errno{EROFS});
    if (!isPlain && request.call.operation != FileCall::Operation::MakeFolder)
        TRY(checkPlaceForLink(request, subject));
    return subject;
}

OrErrno<> create(FileRequest &request)
{
    const FileCall &call = request.call;
    const bool isFolder = call.operation == FileCall::Operation::MakeFolder;
    const bool isLink = call.operation == FileCall::Operation::Symlink;
    if (isLink && call.text.empty())
        return fail(Errno{ENOENT});
    TRY_ASSIGN(const Subject subject, findVacancy(request, call.path, false));
    TRY(request.keep(subject, isFolder ? Touch::Folder : Touch::Name));
    const int folder = subject.folder.get();
    const std::string leaf = subject.leafAsSpelt();
    if (isLink)
        return succeeded(::symlinkat(call.text.c_str(), folder, leaf.c_str()));
    TRY(request.adoptUmask());
    const auto mode = static_cast<mode_t>(call.values.at(0));
    return succeeded(isFolder
                         ? ::mkdirat(folder, leaf.c_str(), mode)
                         : ::mknodat(folder, leaf.c_str(), mode, static_cast<unsigned>(call.values.at(1))));
}

OrErrno<> link(FileRequest &request)
{
    const FileCall &call = request.call;
    request.attempt.kind = AccessAttempt::Kind::Create;
    if ((call.flags & ~(AT_SYMLINK_FOLLOW | AT_EMPTY_PATH)) != 0)
        return fail(Errno{EINVAL});
    TRY_ASSIGN(const Subject source,
               request.find(call.path, (call.flags & AT_SYMLINK_FOLLOW) != 0 ? LastLink::Follow
                                                                             : LastLink::KeepUnlessSlash));
    if (!source.file || (source.hasSlash && !source.is(S_IFDIR)))
        return fail(Errno{source.file ? ENOTDIR : ENOENT});
    TRY_ASSIGN(const Subject subject, findVacancy(request, call.second, source.is(S_IFREG)));
    // A second name would let it be read, and changed.
    if (source.ruling.kind != NameClass::Ordinary)
        return request.refuse(source.name, source.ruling, AccessAttempt::Kind::Rename);
    if (source.isIndex())
        return request.refuse(source.name, AccessAttempt::Kind::Rename);
    if (source.isSingleFile && !source.ruling.grant->writable)
        return fail(Errno{EXDEV});
    // It can be written under the new name, which may be gone again by the end of the call.
    if (source.is(S_IFREG) && source.status.stx_nlink > 0)
        TRY(request.keep(source, Touch::Name));
    TRY(request.keep(subject, Touch::Name));
    return succeeded(::linkat(AT_FDCWD, source.procPath().c_str(), subject.folder.get(),
                              subject.leafAsSpelt().c_str(), AT_SYMLINK_FOLLOW));
}

OrErrno<> removeName(FileRequest &request)
{
    const int flags = request.call.flags;
    request.attempt.kind = AccessAttempt::Kind::Remove;
    if ((flags & ~AT_REMOVEDIR) != 0)
        return fail(Errno{EINVAL});
    TRY_ASSIGN(const Subject subject, request.find(request.call.path, LastLink::Keep));
    if (!subject.file)
        return fail(Errno{ENOENT});
    if (!subject.folder)
        return fail(Errno{flags == 0 ? EISDIR : subject.leaf == "." ? EINVAL : ENOTEMPTY});
    TRY(request.checkChange(subject, AccessAttempt::Kind::Remove));
    TRY(request.keep(subject, Touch::Name));
    return succeeded(::unlinkat(subject.folder.get(), subject.leafAsSpelt().c_str(), flags));
}

} // namespace

OrErrno<> changeName(FileRequest &request)
{
    switch (request.call.operation) {
    case FileCall::Operation::Link:
        return link(request);
    case FileCall::Operation::Remove:
        return removeName(request);
    case FileCall::Operation::Rename:
        return renameFile(request);
    default:
        return create(request);
    }
}

} // namespace glovebox::launcher
