#include "spawn.h"

#include "posix/common_limits.h"
#include "profiles/seatbelt.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/param.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

namespace glovebox::launcher {
namespace {

Result<std::string> spellingOnDisk(const std::string &path)
{
    const std::string action = "open " + path;
    const int opened =
        ::open(seatbeltSpelling(path).c_str(), O_EVTONLY | O_NOFOLLOW_ANY | O_NONBLOCK | O_CLOEXEC);
    if (opened < 0 && errno == ELOOP) {
        return fail(
            {ErrorCode::Refused,
             path + " now leads through a symbolic link, which it did not when it was approved.",
             "Look at where it leads. If that is what you want, revoke the grant and give it again."});
    }
    TRY_ASSIGN(const Descriptor file, own(opened, action));
    std::array<char, MAXPATHLEN> spelling{};
    TRY(check(::fcntl(file.get(), F_GETPATH, spelling.data()), action));
    return std::string(spelling.data());
}

std::vector<char *> pointersTo(std::vector<std::string> &words)
{
    std::vector<char *> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string &word) { return word.data(); });
    return pointers;
}

/// In the child. Returns only on failure.
Result<> execute(const LaunchPlan &plan, std::vector<std::string> command, const Streams &streams)
{
    TRY(check(::setsid(), "start a session"));
    TRY(check(::chdir(plan.workingFolder.c_str()), "enter the working folder"));
    TRY(applyCommonRlimits(plan.limits));

    // Of the ways to execute a program, only this one closes every descriptor that it is not told of.
    posix_spawnattr_t attributes = nullptr;
    posix_spawn_file_actions_t actions = nullptr;
    sigset_t all = ~sigset_t{0};
    sigset_t none = 0;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setsigdefault(&attributes, &all);
    ::posix_spawnattr_setsigmask(&attributes, &none);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETEXEC | POSIX_SPAWN_CLOEXEC_DEFAULT
                                                | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    ::posix_spawn_file_actions_init(&actions);
    for (int number = 0; const int stream : streams)
        ::posix_spawn_file_actions_adddup2(&actions, stream, number++);
    // sandbox-exec is outside the sandbox until it has applied it, and obeys the loader's variables where
    // System Integrity Protection is off.
    std::vector<std::string> environment = plan.environment;
    std::erase_if(environment, [](const std::string &variable) { return variable.starts_with("DYLD_"); });
    const int error = ::posix_spawn(nullptr, command.front().c_str(), &actions, &attributes,
                                    pointersTo(command).data(), pointersTo(environment).data());
    return systemFailure("start " + command.front(), error);
}

// The launcher has one thread, so its child may do more than a signal handler could.
Result<pid_t> spawn(const LaunchPlan &plan, const std::vector<std::string> &command, const Streams &streams)
{
    TRY_ASSIGN(auto errorOutput, createPipe());
    const pid_t child = ::fork();
    TRY(check(child, "create the tool's process"));
    if (child == 0) {
        const std::string why = execute(plan, command, streams).error().message;
        ::_exit(::write(errorOutput[1].get(), why.data(), why.size()) < 0 ? 2 : 1);
    }
    errorOutput[1].reset();
    // Silence means success: executing the program closed the pipe.
    std::array<char, 2048> why{};
    if (retrying([&] { return ::read(errorOutput[0].get(), why.data(), why.size() - 1); }) <= 0)
        return child;
    ::waitpid(child, nullptr, 0);
    return fail({ErrorCode::Setup, why.data(), "Run “glovebox doctor” to see what this machine allows."});
}

} // namespace

Result<std::array<Descriptor, 2>> createPipe()
{
    std::array<int, 2> ends{};
    TRY(check(::pipe(ends.data()), "create a pipe")); // NOLINT(android-cloexec-pipe): macOS has no pipe2
    for (const int end : ends)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    return std::array{Descriptor(ends[0]), Descriptor(ends[1])};
}

Result<LaunchPlan> spelledAsOnDisk(LaunchPlan plan)
{
    // The system's privacy rules keep this process, and so the tool, out of places such as Safari's. No trial
    // could show a cover on one.
    std::erase_if(plan.view, [](const ViewEntry &entry) {
        return entry.kind == ViewEntry::Kind::Empty
               && !Descriptor(::open(entry.path.c_str(), O_RDONLY | O_CLOEXEC)) && errno == EPERM;
    });
    for (ViewEntry &entry : plan.view) {
        const bool isShown = entry.source == entry.path;
        // A socket cannot be opened.
        const std::size_t end =
            entry.access == ViewEntry::Access::Connect ? entry.path.rfind('/') : entry.path.size();
        TRY_ASSIGN(const std::string spelling, spellingOnDisk(entry.path.substr(0, end)));
        entry.path.replace(0, end, spelling);
        if (isShown)
            entry.source = entry.path;
    }
    for (FileGrant &grant : plan.names.grants) {
        TRY_ASSIGN(grant.path, spellingOnDisk(grant.path));
    }
    return plan;
}

Result<pid_t> spawnConfined(const LaunchPlan &plan, const Streams &streams)
{
    // Seatbelt judges the file that is executed, and a runtime may go by the name that it was started under.
    LaunchPlan judged = plan;
    std::array<char, MAXPATHLEN> program{};
    TRY(check(::realpath(plan.command.front().c_str(), program.data()) ? 0 : -1,
              "find " + plan.command.front()));
    judged.command.front() = program.data();
    // A framework's python only executes the interpreter that lies in this bundle.
    const std::string &file = judged.command.front();
    const std::string interpreter =
        file.substr(0, file.rfind("/bin/")) + "/Resources/Python.app/Contents/MacOS/Python";
    if ((!plan.subprocess || !plan.programs.empty()) && ::access(interpreter.c_str(), X_OK) == 0)
        judged.programs.push_back(interpreter);
    TRY_ASSIGN(const SeatbeltProfile profile, SeatbeltProfile::of(judged));
    return spawn(plan, profile.around(plan.command), streams);
}

Result<pid_t> spawnUnconfined(const LaunchPlan &plan, const Streams &streams)
{
    return spawn(plan, plan.command, streams);
}

} // namespace glovebox::launcher
