#include "file_calls.h"

#include <fcntl.h>
#include <seccomp.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <map>

namespace glovebox::launcher {
namespace {

using enum AccessAttempt::Kind;

/// Which arguments of a call hold what. A folder's descriptor, where there is one, comes just before its
/// path.
struct FileCall {
    const char *name;
    AccessAttempt::Kind kind;
    bool hasFolders;
    bool hasOpenFlags = false; ///< After the path.
};

constexpr auto fileCalls = std::to_array<FileCall>({
    {"open", Read, false, true}, {"openat", Read, true, true}, {"creat", Write, false},
    {"truncate", Write, false},  {"mkdir", Create, false},     {"mkdirat", Create, true},
    {"unlink", Remove, false},   {"rmdir", Remove, false},     {"unlinkat", Remove, true},
    {"rename", Rename, false},   {"renameat", Rename, true},   {"renameat2", Rename, true},
    {"stat", Look, false},       {"lstat", Look, false},       {"access", Look, false},
    {"newfstatat", Look, true},  {"statx", Look, true},        {"faccessat", Look, true},
    {"faccessat2", Look, true},
});

const FileCall *findFileCall(int number)
{
    static const std::map<int, const FileCall *> byNumber = [] {
        std::map<int, const FileCall *> calls;
        for (const FileCall &call : fileCalls)
            calls.emplace(::seccomp_syscall_resolve_name(call.name), &call);
        return calls;
    }();
    const auto found = byNumber.find(number);
    return found == byNumber.end() ? nullptr : found->second;
}

// Init has the tool's user and mounts, so the kernel gives it the answers that the tool is about to get.
int errorOf(const std::string &path, int mode)
{
    return ::access(path.c_str(), mode) == 0 ? 0 : errno;
}

int errorOfChanging(const std::string &path)
{
    return errorOf(path.substr(0, std::max<std::size_t>(path.rfind('/'), 1)), W_OK);
}

int foreseenError(const AccessAttempt &attempt)
{
    const int missing = errorOf(attempt.path, F_OK);
    if (missing != 0 && missing != ENOENT)
        return missing;
    switch (attempt.kind) {
    case Read:
        return errorOf(attempt.path, R_OK);
    case Write:
        return missing != 0 ? errorOfChanging(attempt.path) : errorOf(attempt.path, W_OK);
    case Create:
        return missing != 0 ? errorOfChanging(attempt.path) : EEXIST;
    case Remove:
    case Rename:
        return missing != 0 ? missing : errorOfChanging(attempt.path);
    default:
        return missing;
    }
}

} // namespace

std::vector<const char *> fileCallNames()
{
    std::vector<const char *> names(fileCalls.size());
    std::ranges::transform(fileCalls, names.begin(), &FileCall::name);
    return names;
}

std::optional<AccessAttempt> describeFileCall(const PausedCall &call)
{
    const FileCall *shape = findFileCall(call.number());
    if (!shape)
        return std::nullopt;
    const int width = shape->hasFolders ? 2 : 1;
    const auto path = [&](int which) {
        return call.pathAt((which + 1) * width - 1, shape->hasFolders ? which * width : -1);
    };

    AccessAttempt attempt{.kind = shape->kind, .path = path(0)};
    if (shape->hasOpenFlags && (call.argument(width) & (O_ACCMODE | O_CREAT | O_TRUNC)) != 0)
        attempt.kind = Write;
    attempt.error = foreseenError(attempt);
    if (attempt.path.empty() || (attempt.kind == Look && attempt.error == 0))
        return std::nullopt;
    if (attempt.kind == Rename && attempt.error == 0) {
        attempt.target = path(1);
        if (const int error = errorOfChanging(attempt.target))
            return AccessAttempt{.kind = Write, .path = attempt.target, .error = error};
    }
    return attempt;
}

} // namespace glovebox::launcher
