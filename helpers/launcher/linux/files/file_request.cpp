#include "file_request.h"

#include <linux/magic.h>
#include <sys/vfs.h>

#include <algorithm>

namespace glovebox::launcher {
namespace {

/// A pipe, a socket, a namespace or a file in memory: what the tool can have without any folder.
bool isNameless(const Target &target)
{
    struct statfs system{};
    return target.file && ::fstatfs(target.file.get(), &system) == 0
           && (system.f_type == PIPEFS_MAGIC || system.f_type == SOCKFS_MAGIC || system.f_type == NSFS_MAGIC
               || (system.f_type == TMPFS_MAGIC && target.name.starts_with("/memfd:")));
}

bool isMeantForUser(const Target &target, const FileBrokering &files)
{
    if (files.home.empty() || !target.place || target.place->path != files.home
        || target.name.size() <= files.home.size())
        return false;
    const std::string_view below = std::string_view(target.name).substr(files.home.size() + 1);
    return std::ranges::count(files.usersNames, below.substr(0, below.find('/'))) > 0;
}

/// Without these, the next run would take a git folder of another name for an ordinary one.
bool marksGitFolder(const Subject &subject)
{
    if (!subject.isInGitFolder())
        return false;
    const std::string below = subject.name.substr(subject.ruling.grant->path.size());
    return ::strcasecmp(below.c_str(), "/HEAD") == 0 || ::strcasecmp(below.c_str(), "/objects") == 0;
}

} // namespace

OrErrno<Subject> FileRequest::find(const PathArgument &path, LastLink lastLink, Making making)
{
    OrErrno<Target> target = context.resolver.resolve(paused.thread(), path, lastLink);
    attempt.path = target ? target->name : context.resolver.spell(paused.thread(), path);
    if (!target)
        return fail(target.error());

    Subject subject{std::move(*target)};
    TRY_ASSIGN(const FileGrant *single, context.hostFolders.redirect(subject, making == Making::Yes));
    if (single) {
        attempt.path = subject.name;
        subject.isSingleFile = true;
        subject.ruling = {single};
    } else if (subject.isGuarded()) {
        subject.ruling = context.rules().judge(subject.name);
        if (subject.isInGitFolder())
            subject.indexRole = context.rules().indexRoleOf(subject.name);
    }
    const bool isAccountedFor = subject.isGuarded() ? subject.ruling.grant != nullptr
                                                    : single || subject.place || isNameless(subject);
    if (!isAccountedFor)
        return fail(Errno{EACCES});
    return subject;
}

OrErrno<> FileRequest::checkChange(const Subject &subject, AccessAttempt::Kind kind)
{
    if (subject.ruling.kind != NameClass::Ordinary)
        return refuse(subject.name, subject.ruling, kind);
    const bool takesAway = kind == AccessAttempt::Kind::Remove || kind == AccessAttempt::Kind::Rename;
    if ((takesAway && marksGitFolder(subject)) || (subject.isIndex() && !mayChangeIndex(subject, kind)))
        return refuse(subject.name, kind);
    const bool isReadOnly = subject.isSingleFile
                                ? !subject.ruling.grant->writable
                                : subject.place && subject.place->access != ViewEntry::Access::Write;
    if (!isReadOnly && (subject.isSingleFile || !isMeantForUser(subject, *context.plan.files)))
        return {};
    attempt.kind = kind;
    attempt.path = subject.name;
    return fail(Errno{EROFS});
}

bool FileRequest::mayChangeIndex(const Subject &subject, AccessAttempt::Kind kind) const
{
    using enum FileCall::Operation;
    if (subject.indexRole == FileRules::IndexRole::Draft) {
        return subject.file ? kind != AccessAttempt::Kind::Create && context.indexes.isOwnDraft(subject)
                            : call.operation == Open;
    }
    return call.operation == Remove || call.operation == SetMode || call.operation == SetTimes
           || (call.operation == Rename && kind == AccessAttempt::Kind::Create);
}

tl::unexpected<Errno> FileRequest::refuse(const std::string &name, AccessAttempt::Kind kind)
{
    return refuse(name, {nullptr, NameClass::RunsLater, name.size()}, kind);
}

tl::unexpected<Errno> FileRequest::refuse(const std::string &name, const Ruling &ruling,
                                          AccessAttempt::Kind kind)
{
    attempt = {.kind = kind,
               .path = name,
               .protection = ruling.kind,
               .protectedPath = name.substr(0, ruling.length)};
    return fail(Errno{EACCES});
}

OrErrno<> FileRequest::keep(const Subject &subject, JournalWriter::Touch touch)
{
    if (!subject.ruling.grant)
        return {};
    return context.journal.keep(subject.name, subject.is(S_IFDIR) ? JournalWriter::Touch::Folder : touch);
}

OrErrno<> FileRequest::adoptUmask() const
{
    TRY_ASSIGN(const std::string mask, context.resolver.statusField(paused.thread(), "Umask"));
    ::umask(static_cast<mode_t>(std::strtoul(mask.c_str(), nullptr, 8)));
    return {};
}

} // namespace glovebox::launcher
