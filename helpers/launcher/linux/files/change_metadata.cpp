// Landlock has no say in these calls, so none of them is ever let through to the kernel.

#include "file_request.h"

#include <linux/limits.h>
#include <sys/time.h>
#include <sys/xattr.h>
#include <utime.h>

#include <array>
#include <cstring>

namespace glovebox::launcher {
namespace {

using Times = std::array<timespec, 2>;

template<typename Value>
OrErrno<Value> copyValue(const PausedCall &call, unsigned long long address)
{
    Value value{};
    const std::string bytes = call.bytesAt(address, sizeof value);
    if (bytes.size() != sizeof value)
        return fail(Errno{EFAULT});
    std::memcpy(&value, bytes.data(), sizeof value);
    return value;
}

OrErrno<Times> timesOf(const FileRequest &request)
{
    const unsigned long long address = request.call.values.at(0);
    if (address == 0)
        return Times{{{0, UTIME_NOW}, {0, UTIME_NOW}}};
    if (request.call.operation == FileCall::Operation::SetTimes)
        return copyValue<Times>(request.paused, address);
    if (request.call.operation == FileCall::Operation::SetTimesInSeconds) {
        TRY_ASSIGN(const utimbuf seconds, copyValue<utimbuf>(request.paused, address));
        return Times{{{seconds.actime, 0}, {seconds.modtime, 0}}};
    }
    TRY_ASSIGN(const auto given, copyValue<std::array<timeval, 2>>(request.paused, address));
    Times times{};
    for (std::size_t index = 0; index < times.size(); ++index) {
        if (given.at(index).tv_usec < 0 || given.at(index).tv_usec >= 1'000'000)
            return fail(Errno{EINVAL});
        times.at(index) = {given.at(index).tv_sec, given.at(index).tv_usec * 1000};
    }
    return times;
}

OrErrno<> setAttribute(const FileRequest &request, const std::string &path)
{
    const std::vector<unsigned long long> &values = request.call.values;
    if (values.at(1) > XATTR_SIZE_MAX)
        return fail(Errno{E2BIG});
    const std::string value = request.paused.bytesAt(values.at(0), values.at(1));
    if (value.size() != values.at(1))
        return fail(Errno{EFAULT});
    return succeeded(::setxattr(path.c_str(), request.call.text.c_str(), value.data(), value.size(),
                                static_cast<int>(values.at(2))));
}

OrErrno<> truncateFile(FileRequest &request, const Subject &subject)
{
    const auto size = static_cast<off_t>(request.call.values.at(0));
    if (!subject.is(S_IFREG))
        return fail(Errno{subject.is(S_IFDIR) ? EISDIR : EINVAL});
    // The tool's limit is not init's.
    if (const std::int64_t limit = request.context.plan.limits.fileSizeBytes; limit > 0 && size > limit)
        return fail(Errno{EFBIG});
    // Not by its path, which would wait for whoever holds a lease on it.
    TRY_ASSIGN(const Descriptor file, request.context.resolver.reopen(subject, O_WRONLY | O_NONBLOCK));
    return succeeded(::ftruncate(file.get(), size));
}

} // namespace

OrErrno<> changeMetadata(FileRequest &request)
{
    using enum FileCall::Operation;
    const FileCall &call = request.call;
    request.attempt.kind = AccessAttempt::Kind::Write;
    if ((call.flags & ~(AT_SYMLINK_NOFOLLOW | AT_EMPTY_PATH)) != 0)
        return fail(Errno{EINVAL});
    TRY_ASSIGN(const Subject subject,
               request.find(call.path, (call.flags & AT_SYMLINK_NOFOLLOW) != 0 ? LastLink::KeepUnlessSlash
                                                                               : LastLink::Follow));
    if (!subject.file || (subject.hasSlash && !subject.is(S_IFDIR)))
        return fail(Errno{subject.file ? ENOTDIR : ENOENT});
    TRY(request.checkChange(subject, AccessAttempt::Kind::Write));
    // The journal has no owners and no attributes, and no times but a file's.
    if (call.operation == SetMode || (call.operation != SetOwner && subject.is(S_IFREG)))
        TRY(request.keep(subject, JournalWriter::Touch::Name));

    // This link leads to the very file and no further, even if that is a symlink.
    const std::string path = subject.procPath();
    switch (call.operation) {
    case Truncate:
        return truncateFile(request, subject);
    case SetMode:
        return succeeded(::chmod(path.c_str(), static_cast<mode_t>(call.values.at(0))));
    case SetOwner:
        return succeeded(::chown(path.c_str(), static_cast<uid_t>(call.values.at(0)),
                                 static_cast<gid_t>(call.values.at(1))));
    case SetAttribute:
        return setAttribute(request, path);
    case RemoveAttribute:
        return succeeded(::removexattr(path.c_str(), call.text.c_str()));
    default:
        TRY_ASSIGN(const Times times, timesOf(request));
        return succeeded(::utimensat(AT_FDCWD, path.c_str(), times.data(), 0));
    }
}

} // namespace glovebox::launcher
