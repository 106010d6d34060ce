// On Windows the launcher holds the only handle of the tool's Job, and ends when its channel closes.

#include "backend.h"

#include "evidence.h"
#include "pause.h"
#include "profiles/proof.h"
#include "protocol/windows/channel.h"
#include "spawn.h"
#include "steps.h"

#include "protocol/windows/app_container.h"
#include <algorithm>
#include <cstdio>
#include <thread>

namespace glovebox::launcher {
namespace {

Result<LaunchPlan> receivePlan(const Channel &supervisor)
{
    TRY_ASSIGN(std::optional<Message> message, supervisor.receive());
    auto *plan = message ? std::get_if<LaunchPlan>(&*message) : nullptr;
    if (!plan || plan->command.empty()
        || (plan->container.empty() && hasAppContainers() && !plan->hasNoContainer))
        return fail(
            {ErrorCode::Protocol, "The launcher was given no plan.", "Start tools with “glovebox run”."});
    const auto isMoved = [](const ViewEntry &entry) {
        return !entry.source.empty() && entry.source != entry.path;
    };
    if (std::ranges::any_of(plan->view, isMoved))
        return fail({ErrorCode::Unsupported, "The plan moves a path, which Windows cannot.",
                     "Report this as a fault of Glovebox's."});
    return std::move(*plan);
}

Result<> awaitResume(const Channel &supervisor)
{
    TRY_ASSIGN(const std::optional<Message> message, supervisor.receive());
    const auto *command = message ? std::get_if<TreeCommand>(&*message) : nullptr;
    if (!command || *command != TreeCommand::Resume)
        return systemFailure("get leave to start the tool", ERROR_CANCELLED);
    return {};
}

/// Windows has no gentler signal for a process without a console.
void obeyUntilKill(const Channel &supervisor, const Job &job)
{
    Pause pause;
    for (auto message = supervisor.receive(); message && *message; message = supervisor.receive()) {
        const auto *command = std::get_if<TreeCommand>(&**message);
        if (command && (*command == TreeCommand::Terminate || *command == TreeCommand::Kill))
            break;
        if (command && *command == TreeCommand::Pause)
            pause.extendTo(job);
        else if (command)
            pause.end();
    }
    job.kill();
}

/// Returns only if the tool did not start.
Result<> keepSandbox(const Channel &supervisor)
{
    const Streams streams{::GetStdHandle(STD_INPUT_HANDLE), ::GetStdHandle(STD_OUTPUT_HANDLE),
                          ::GetStdHandle(STD_ERROR_HANDLE)};
    LaunchPlan plan;
    Report report;
    Job job;
    Suspended tool;
    TRY(runSteps({
        {"plan", [&] { return keep(plan, receivePlan(supervisor)); }},
        {"job", [&] { return keep(job, Job::create(plan)); }},
        {"proof", [&] { return keep(report, gatherEvidence(plan)); }, ErrorCode::Refused},
        {"proof",
         [&] {
             report.set(job.cpuFinding());
             return checkShown(plan, report);
         },
         ErrorCode::Refused},
        {"process", [&] { return keep(tool, spawnConfined(plan, job, streams)); }},
        {"release", [&] { return plan.startsPaused ? awaitResume(supervisor) : Result<>(); }},
        {"start",
         [&] {
             return supervisor.send(Started{report, ::GetCurrentProcessId(), ::HandleToLong(job.handle())});
         }},
        {"start", [&] { return tool.resume(); }},
        {"start", [&] { return supervisor.send(Executed{}); }},
    }));
    // The supervisor learns from the end of these streams that the tool has closed them.
    for (HANDLE stream : streams)
        ::CloseHandle(stream);

    std::thread(obeyUntilKill, std::cref(supervisor), std::cref(job)).detach();
    DWORD code = 0;
    ::WaitForSingleObject(tool.process.get(), INFINITE);
    ::GetExitCodeProcess(tool.process.get(), &code);
    job.kill();
    static_cast<void>(supervisor.send(
        Exited{.code = static_cast<int>(code), .outOfMemory = code != 0 && job.ranOutOfMemory()}));
    // The thread still waits on the channel.
    ::ExitProcess(0);
}

Handle inherited(const char *number)
{
    return Handle(::ULongToHandle(std::strtoul(number, nullptr, 10)));
}

} // namespace

int serveSupervisor(std::span<char *const> arguments)
{
    const bool hasChannel = arguments.size() == 3;
    const Channel supervisor(hasChannel ? inherited(arguments[1]) : Handle(),
                             hasChannel ? inherited(arguments[2]) : Handle());
    if (!supervisor.send(keepSandbox(supervisor).error()))
        static_cast<void>(
            std::fputs("This program is a part of Glovebox. Start tools with \"glovebox run\".\n", stderr));
    return 1;
}

} // namespace glovebox::launcher
