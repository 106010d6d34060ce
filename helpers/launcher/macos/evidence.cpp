#include "evidence.h"

#include "profiles/proof.h"
#include "spawn.h"

#include <arpa/inet.h>
#include <libproc.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>

namespace glovebox::launcher {
namespace {

std::string probeProgram()
{
    std::array<char, PROC_PIDPATHINFO_MAXSIZE> self{};
    ::proc_pidpath(::getpid(), self.data(), self.size());
    const std::string path = self.data();
    return path.substr(0, path.rfind('/')) + "/glovebox-probe";
}

Result<std::string> runProbe(const LaunchPlan *sandbox, const Proof::Trials &trials)
{
    LaunchPlan plan = sandbox ? *sandbox : LaunchPlan();
    const std::string probe = probeProgram();
    plan.command = {probe};
    plan.command.insert(plan.command.end(), trials.begin(), trials.end());
    plan.environment.clear();
    plan.workingFolder = "/";
    plan.view.push_back({ViewEntry::Kind::Host, probe, probe, ViewEntry::Access::Read, true});

    TRY_ASSIGN(auto pipe, createPipe());
    const Streams streams{STDIN_FILENO, pipe[1].get(), pipe[1].get()};
    TRY_ASSIGN(const pid_t child, sandbox ? spawnConfined(plan, streams) : spawnUnconfined(plan, streams));
    pipe[1].reset();
    // Each trial has a bound of its own, so this ends.
    std::string text;
    std::array<char, 4096> block{};
    for (ssize_t count = 0;
         (count = retrying([&] { return ::read(pipe[0].get(), block.data(), block.size()); })) > 0;)
        text.append(block.data(), static_cast<std::size_t>(count));
    retrying([&] { return ::waitpid(child, nullptr, 0); });
    return text;
}

Result<int> listenOnLoopback(const Descriptor &socket)
{
    constexpr std::string_view action = "listen on loopback";
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto *generic = reinterpret_cast<sockaddr *>(&address);
    TRY(check(::bind(socket.get(), generic, size), action));
    TRY(check(::listen(socket.get(), SOMAXCONN), action));
    TRY(check(::getsockname(socket.get(), generic, &size), action));
    return ntohs(address.sin_port);
}

Result<Finding> namesFinding(const Proof &proof)
{
    std::string folder = "/private/tmp/glovebox-trial-XXXXXX";
    TRY(check(::mkdtemp(folder.data()) ? 0 : -1, "create a folder for the trials"));
    // One that is missing fails its trial outside the sandbox too.
    std::error_code ignored;
    for (const char *name : {Proof::trialKey, Proof::trialHooks})
        std::filesystem::create_directory(folder + '/' + name, ignored);
    Finding finding = proof.names("Seatbelt's patterns", folder);
    std::filesystem::remove_all(folder, ignored);
    return finding;
}

} // namespace

Result<Report> gatherEvidence(const LaunchPlan &plan)
{
    // NOLINTNEXTLINE(android-cloexec-socket): macOS has no such flag, and no child keeps it
    TRY_ASSIGN(const Descriptor listener, own(::socket(AF_INET, SOCK_STREAM, 0), "open a socket"));
    TRY_ASSIGN(const int port, listenOnLoopback(listener));
    // No grant can be on /tmp itself.
    std::string file = "/private/tmp/glovebox-trial-XXXXXX";
    TRY(own(::mkstemp(file.data()), "create a file for the trials"));
    const Proof proof(plan, {file, port, ::getpid()}, runProbe);

    Report report{.setUpBy = "launcher"};
    report.set(proof.files("Seatbelt"));
    ::unlink(file.c_str());
    TRY_ASSIGN(const Finding names, namesFinding(proof));
    report.set(names);
    const Finding network = proof.network("Seatbelt", plan);
    report.set(network);
    report.set(hostFilterBehind(network));
    report.set(proof.subprocess("Seatbelt"));
    report.set(proof.otherProcesses("Seatbelt"));
    LaunchPlan tight = plan;
    tight.limits.descriptors = 16;
    report.set(proof.show(Control::Fds, "RLIMIT_NOFILE", tight, {"descriptors", "32"}));
    report.set({Control::Cleanup,
                ControlStatus::Watched,
                "kqueue, libproc",
                "The launcher follows each fork, and ends all that it has seen. A process that leaves its "
                "session and loses its parent at once can be missed.",
                {}});
    return report;
}

} // namespace glovebox::launcher
