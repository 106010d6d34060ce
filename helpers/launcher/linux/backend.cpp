// A Linux sandbox is three processes of this program:
//
//   the keeper  stays outside the namespaces and ends them when the supervisor goes away (this file)
//   init        is process 1 inside; it builds the root, and the kernel ends the tree with it (init.cpp)
//   the tool    confines itself, reads the result back and executes the tool's program (tool.cpp)

#include "../backend.h"

#include "init.h"
#include "namespaces.h"
#include "protocol/posix/channel.h"
#include "protocol/posix/system_error.h"
#include "steps.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdio>

namespace glovebox::launcher {
namespace {

Result<Launch> receiveLaunch(const Channel &supervisor)
{
    TRY_ASSIGN(std::optional<Channel::Delivery> delivery, supervisor.receive());
    auto *plan = delivery ? std::get_if<LaunchPlan>(&delivery->message) : nullptr;
    if (!delivery || !plan || plan->command.empty() || delivery->descriptors.size() != 3)
        return fail(
            {ErrorCode::Protocol, "The launcher was given no plan.", "Start tools with “glovebox run”."});
    return Launch{std::move(*plan), std::move(delivery->descriptors)};
}

/// Returns when init has gone, which the kernel lets it do only after every other process of the sandbox.
void outlive(const NamespacedChild &init, const Channel &supervisor)
{
    // Asking for no event on the channel leaves its messages to init, and still reports a hang-up.
    std::array<pollfd, 2> watched{{{init.handle.get(), POLLIN, 0}, {supervisor.descriptor(), 0, 0}}};
    retrying([&] { return ::poll(watched.data(), watched.size(), -1); });
    ::kill(init.id, SIGKILL);
    retrying([&] { return ::waitpid(init.id, nullptr, 0); });
}

Result<> keepSandbox(const Channel &supervisor)
{
    Launch launch;
    NamespacedChild init;
    TRY(runSteps({
        {"plan", [&] { return keep(launch, receiveLaunch(supervisor)); }},
        {"namespaces", [&] { return keep(launch.outside, lookAround()); }},
        {"namespaces", [&] { return keep(init, forkIntoNamespaces()); }},
    }));
    if (init.id == 0)
        becomeInit(std::move(launch), supervisor);

    // The supervisor learns from the end of these streams that the tool has closed them.
    launch.streams.clear();
    outlive(init, supervisor);
    return {};
}

} // namespace

int serveSupervisor(std::span<char *const> /*arguments*/)
{
    const Channel supervisor{Descriptor(launcherChannel)};
    ::close_range(launcherChannel + 1, ~0U, 0);
    const Result<> kept = keepSandbox(supervisor);
    if (!kept && !supervisor.send(kept.error()))
        static_cast<void>(
            std::fputs("This program is a part of Glovebox. Start tools with “glovebox run”.\n", stderr));
    return kept ? 0 : 1;
}

} // namespace glovebox::launcher
