#include "init.h"

#include "broker_sockets.h"
#include "gvisor.h"
#include "landlock.h"
#include "mounts.h"
#include "posix/resume.h"
#include "privileges.h"
#include "processes.h"
#include "protocol/posix/system_error.h"
#include "steps.h"
#include "tool.h"

#include <fcntl.h>
#include <poll.h>

#include <algorithm>

namespace glovebox::launcher {
namespace {

Result<std::vector<Descriptor>> openSampledFolders(const LaunchPlan &plan, Descriptor layer)
{
    std::vector<Descriptor> folders;
    for (const auto kind : {ViewEntry::Kind::Processes, ViewEntry::Kind::Scratch}) {
        for (const ViewEntry &entry : plan.view) {
            if (entry.kind != kind)
                continue;
            TRY_ASSIGN(
                folders.emplace_back(),
                own(::open(entry.path.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC), "open a folder to sample"));
        }
    }
    if (layer)
        folders.push_back(std::move(layer));
    return folders;
}

Result<> checkRequiredControls(const LaunchPlan &plan, const Report &report)
{
    for (const Control control : plan.required) {
        if (report.status(control) != ControlStatus::Enforced) {
            return fail({ErrorCode::Refused,
                         "Your administrator requires that “" + std::string(idOf(control))
                             + "” is enforced, and for this run it would not be.",
                         "Ask your administrator to prepare this machine. " + report.cgroup.problem});
        }
    }
    return {};
}

Result<> obey(const Message &message, const ConfinedTool &tool, SyscallBroker &broker,
              const Channel &supervisor)
{
    if (const auto *command = std::get_if<TreeCommand>(&message)) {
        // gVisor has to outlive the program that it is asked to end.
        const bool isForGuest = tool.isGuest && *command == TreeCommand::Terminate;
        signalTree(isForGuest ? TreeCommand::Resume : *command);
        if (isForGuest)
            static_cast<void>(tool.channel.send(*command));
    }
    if (const auto *granted = std::get_if<LoopbackPorts>(&message))
        broker.setLoopbackPorts(granted->ports);
    if (const auto *call = std::get_if<CurrentCall>(&message))
        broker.setCall(*call);
    if (const auto *call = std::get_if<DialIn>(&message)) {
        const Descriptor socket = dialInside(call->port);
        return supervisor.send(SocketPurpose::Inbound,
                               socket ? std::vector{socket.get()} : std::vector<int>());
    }
    return {};
}

Result<> attend(const ConfinedTool &tool, SyscallBroker &broker, const Descriptor &children,
                const Channel &supervisor)
{
    for (int notices = broker.descriptor();;) {
        std::array<pollfd, 4> watched{{{children.get(), POLLIN, 0},
                                       {supervisor.descriptor(), POLLIN, 0},
                                       {notices, POLLIN, 0},
                                       {tool.isGuest ? tool.channel.descriptor() : -1, POLLIN, 0}}};
        const int timeout = broker.timeout();
        const int ready = retrying([&] { return ::poll(watched.data(), watched.size(), timeout); });
        TRY(check(ready, "wait for the tool"));
        if ((watched[2].revents & POLLIN) != 0)
            broker.take();
        // The last process has begun to exit, which takes a while if it is large.
        else if ((watched[2].revents & POLLHUP) != 0)
            notices = -1;
        if (watched[3].revents != 0)
            return supervisor.send(endOfGuest(tool.channel));
        if (const std::optional<Exited> exited =
                watched[0].revents != 0 ? reap(children, tool.id) : std::nullopt) {
            broker.finish();
            return supervisor.send(*exited);
        }
        if (watched[1].revents != 0) {
            TRY_ASSIGN(const std::optional<Channel::Delivery> delivery, supervisor.receive());
            if (!delivery)
                return {};
            TRY(obey(delivery->message, tool, broker, supervisor));
        } else {
            // Only when the supervisor is silent: what it has just said may bear on this very call.
            const bool answered = broker.answerOne();
            broker.wake(ready == 0 && !answered);
        }
    }
}

Result<> runInit(Launch launch, const Channel &supervisor)
{
    pid_t self = 0;
    Root root;
    std::unique_ptr<FileBroker> files;
    Descriptor children;
    Descriptor names;
    std::vector<Descriptor> sampled;
    TRY(runSteps({
        // Where a security module allows a user namespace but no capability in it, one of these fails.
        {"identity", [&] { return mapIdentity(launch.outside, launch.guest.has_value()); },
         ErrorCode::Unsupported},
        {"identity", [&] { return keep(self, idOutside()); }},
        // Where it fails, the report warns of it.
        {"identity",
         [&] { return spreadProcessIds(self).or_else([](const Error &) { return Result<>(); }); }},
        {"loopback", raiseLoopback, ErrorCode::Unsupported},
        {"routes", routeEverythingHere},
        {"routes", [&] { return keep(names, openNameSocket()); }},
        {"file broker",
         [&] { return launch.plan.files ? keep(files, FileBroker::create(launch.plan)) : Result<>(); }},
        {"mounts", [&] { return keep(root, buildRoot(launch.plan)); }},
        {"root", [&] { return enterRoot(root); }},
        {"file broker",
         [&] {
             return files ? files->enter(std::move(root.mounts), landlockGuardsReads(launch.plan))
                          : Result<>();
         }},
        {"root", [&] { return keep(sampled, openSampledFolders(launch.plan, std::move(root.layer))); }},
        {"privileges", dropPrivilegesButPorts},
        {"privileges", forbidInspection},
        // After the last change of credentials, since the kernel may forget the request at one.
        {"clean-up", [&] { return dieWithKeeper(launch.outside); }},
        {"clean-up", [&] { return keep(children, watchChildren()); }},
        {"release", [&] { return launch.plan.startsPaused ? awaitResume(supervisor) : Result<>(); }},
    }));

    SyscallBroker broker(files.get(), launch.plan);
    TRY_ASSIGN(const ConfinedTool tool,
               launch.guest ? confineInGvisor(launch, root, broker) : confineTool(launch, root, broker));
    TRY(runSteps({{"required controls", [&] { return checkRequiredControls(launch.plan, tool.report); },
                   ErrorCode::Refused}}));
    launch.streams.clear();

    std::vector<int> numbers(sampled.size());
    std::ranges::transform(sampled, numbers.begin(), &Descriptor::get);
    // Before the program runs: in a cgroup, its first allocation may end this process too.
    TRY(supervisor.send(Started{tool.report, self}, numbers));
    TRY(releaseTool(tool));
    TRY(supervisor.send(Executed{}));
    TRY(supervisor.send(SocketPurpose::Names, {names.get()}));
    broker.setLoopbackPorts(launch.plan.loopbackPorts);
    broker.reportTo(supervisor);
    return attend(tool, broker, children, supervisor);
}

} // namespace

void becomeInit(Launch launch, const Channel &supervisor)
{
    const Result<> ran = runInit(std::move(launch), supervisor);
    if (!ran)
        static_cast<void>(supervisor.send(ran.error()));
    ::_exit(ran ? 0 : 1);
}

} // namespace glovebox::launcher
