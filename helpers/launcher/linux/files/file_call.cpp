#include "file_call.h"

#include <seccomp.h>

#include <climits>
#include <map>

namespace glovebox::launcher {
namespace {

using enum FileCall::Operation;

OrErrno<std::string> copyText(const PausedCall &call, unsigned long long address)
{
    std::string text = call.textAt(address);
    if (!text.ends_with('\0'))
        return fail(Errno{text.size() == PATH_MAX ? ENAMETOOLONG : EFAULT});
    text.pop_back();
    return text;
}

bool takesEmptyPath(const FileCall &call)
{
    return call.operation != Open && call.operation != Rename && call.operation != Remove
           && (call.flags & AT_EMPTY_PATH) != 0;
}

} // namespace

bool FileCall::Shape::onlyLooks() const
{
    return operation == Stat || operation == Statx || operation == TestAccess;
}

const std::vector<FileCall::Shape> &FileCall::shapes()
{
    constexpr int noFollow = AT_SYMLINK_NOFOLLOW;
    static const std::vector<Shape> all{
        {"open", Open, "pfv"},
        {"openat", Open, "dpfv"},
        {"creat", Open, "pv", O_CREAT | O_WRONLY | O_TRUNC},
        {"mkdir", MakeFolder, "pv"},
        {"mkdirat", MakeFolder, "dpv"},
        {"mknod", MakeNode, "pvv"},
        {"mknodat", MakeNode, "dpvv"},
        {"symlink", Symlink, "tp"},
        {"symlinkat", Symlink, "tdp"},
        {"link", Link, "pP"},
        {"linkat", Link, "dpDPf"},
        {"unlink", Remove, "p"},
        {"rmdir", Remove, "p", AT_REMOVEDIR},
        {"unlinkat", Remove, "dpf"},
        {"rename", Rename, "pP"},
        {"renameat", Rename, "dpDP"},
        {"renameat2", Rename, "dpDPf"},
        {"truncate", Truncate, "pv"},
        {"chmod", SetMode, "pv"},
        {"fchmod", SetMode, "nv"},
        {"fchmodat", SetMode, "dpv"},
        {"chown", SetOwner, "pvv"},
        {"lchown", SetOwner, "pvv", noFollow},
        {"fchown", SetOwner, "nvv"},
        {"fchownat", SetOwner, "dpvvf"},
        {"utimensat", SetTimes, "dpvf"},
        {"utimes", SetTimesInMicroseconds, "pv"},
        {"futimesat", SetTimesInMicroseconds, "dpv"},
        {"utime", SetTimesInSeconds, "pv"},
        {"setxattr", SetAttribute, "ptvvv"},
        {"lsetxattr", SetAttribute, "ptvvv", noFollow},
        {"fsetxattr", SetAttribute, "ntvvv"},
        {"removexattr", RemoveAttribute, "pt"},
        {"lremovexattr", RemoveAttribute, "pt", noFollow},
        {"fremovexattr", RemoveAttribute, "nt"},
        {"stat", Stat, "pv"},
        {"lstat", Stat, "pv", noFollow},
        {"newfstatat", Stat, "dpvf"},
        {"statx", Statx, "dpfvv"},
        {"access", TestAccess, "pv"},
        {"faccessat", TestAccess, "dpv"},
        {"faccessat2", TestAccess, "dpvf"},
    };
    return all;
}

const FileCall::Shape *FileCall::shapeOf(int number)
{
    static const std::map<int, const Shape *> byNumber = [] {
        std::map<int, const Shape *> found;
        for (const Shape &shape : shapes())
            found.emplace(::seccomp_syscall_resolve_name(shape.name), &shape);
        return found;
    }();
    const auto found = byNumber.find(number);
    return found == byNumber.end() ? nullptr : found->second;
}

OrErrno<FileCall> FileCall::decode(const Shape &shape, const PausedCall &call)
{
    FileCall decoded{.operation = shape.operation, .flags = shape.impliedFlags};
    const bool setsTimes = shape.operation == SetTimes || shape.operation == SetTimesInMicroseconds;
    for (int index = 0; const char letter : shape.arguments) {
        const unsigned long long value = call.argument(index++);
        PathArgument &path = letter == 'D' || letter == 'P' ? decoded.second : decoded.path;
        if (letter == 'd' || letter == 'D') {
            path.folder = static_cast<int>(value);
        } else if (letter == 'n') {
            if (static_cast<int>(value) < 0)
                return fail(Errno{EBADF});
            path = {.folder = static_cast<int>(value), .meansDescriptor = true};
        } else if (letter == 'f') {
            decoded.flags = static_cast<int>(value);
        } else if (letter == 'v') {
            decoded.values.push_back(value);
        } else if (setsTimes && value == 0 && path.folder != AT_FDCWD) {
            path.meansDescriptor = true;
        } else {
            TRY_ASSIGN((letter == 't' ? decoded.text : path.text), copyText(call, value));
        }
    }
    decoded.path.meansDescriptor |= decoded.path.text.empty() && takesEmptyPath(decoded);
    return decoded;
}

} // namespace glovebox::launcher
