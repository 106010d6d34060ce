#include "evidence.h"

#include "profiles/proof.h"
#include "spawn.h"

#include <filesystem>

namespace glovebox::launcher {
namespace {

constexpr DWORD probeTimeoutMillis = 20'000;
constexpr const char *exemptionOpens =
    "Beside the broker, the tool can reach every service that listens on this computer's loopback.";

LaunchPlan probing(LaunchPlan plan, const Proof::Trials &trials)
{
    const std::string self = ownProgram();
    plan.command = {self.substr(0, self.rfind('\\')) + "\\glovebox-probe.exe"};
    plan.command.insert(plan.command.end(), trials.begin(), trials.end());
    plan.environment.clear();
    plan.workingFolder = variable(L"SystemRoot") + "\\System32";
    return plan;
}

Result<std::string> runProbe(const LaunchPlan *sandbox, const Proof::Trials &trials)
{
    const LaunchPlan plan = probing(sandbox ? *sandbox : LaunchPlan(), trials);
    TRY_ASSIGN(const Job job, Job::create(plan));
    TRY_ASSIGN(const HandlePipe input, HandlePipe::create());
    TRY_ASSIGN(HandlePipe output, HandlePipe::create());
    const Streams streams{input.readEnd.get(), output.writeEnd.get(), output.writeEnd.get()};
    TRY_ASSIGN(const Suspended probe,
               sandbox ? spawnConfined(plan, job, streams) : spawnUnconfined(plan, streams));
    output.writeEnd.reset();
    TRY(probe.resume());

    // Each trial has a bound of its own, so this ends.
    std::string text;
    std::array<char, 4096> block{};
    for (DWORD count = 0; ::ReadFile(output.readEnd.get(), block.data(), block.size(), &count, nullptr);)
        text.append(block.data(), count);
    return text;
}

/// It is deleted when its handle is closed.
Result<Handle> createCanary(const std::string &path)
{
    return own(::CreateFileW(wide(path).c_str(), GENERIC_WRITE,
                             FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, CREATE_ALWAYS,
                             FILE_FLAG_DELETE_ON_CLOSE, nullptr),
               "create a file for the trials");
}

struct Listener {
    std::unique_ptr<SOCKET, decltype([](const SOCKET *owned) {
                        ::closesocket(*std::unique_ptr<const SOCKET>(owned));
                    })>
        socket;
    int port = 0;
};

Result<Listener> listenOnLoopback()
{
    WSADATA library{};
    if (const int error = ::WSAStartup(MAKEWORD(2, 2), &library))
        return systemFailure("load the sockets' library", static_cast<DWORD>(error));
    Listener listener;
    listener.socket.reset(
        new SOCKET(::WSASocketW(AF_INET, SOCK_STREAM, 0, nullptr, 0, WSA_FLAG_NO_HANDLE_INHERIT)));
    sockaddr_in address{.sin_family = AF_INET};
    address.sin_addr.s_addr = ::htonl(INADDR_LOOPBACK);
    int size = sizeof address;
    auto *generic = reinterpret_cast<sockaddr *>(&address);
    TRY(check(::bind(*listener.socket, generic, size) == 0 && ::listen(*listener.socket, SOMAXCONN) == 0
                  && ::getsockname(*listener.socket, generic, &size) == 0,
              "listen on loopback"));
    listener.port = ::ntohs(address.sin_port);
    return listener;
}

Finding cleanupFinding(const LaunchPlan &plan)
{
    const auto endsWithItsJob = [&]() -> Result<bool> {
        const LaunchPlan sleeper = probing(plan, {"sleep", std::to_string(2 * probeTimeoutMillis)});
        TRY_ASSIGN(std::optional<Job> job, Job::create(sleeper));
        TRY_ASSIGN(const HandlePipe pipe, HandlePipe::create());
        TRY_ASSIGN(
            const Suspended probe,
            spawnConfined(sleeper, *job, {pipe.readEnd.get(), pipe.writeEnd.get(), pipe.writeEnd.get()}));
        // It stays suspended, so nothing else can end it.
        job.reset();
        const bool ended = ::WaitForSingleObject(probe.process.get(), probeTimeoutMillis) == WAIT_OBJECT_0;
        ::TerminateProcess(probe.process.get(), 1);
        return ended;
    };
    const Result<bool> ends = endsWithItsJob();
    if (ends.value_or(false))
        return {Control::Cleanup,
                ControlStatus::Enforced,
                "Job Object",
                "A trial process ended when its Job was closed.",
                {}};
    return {Control::Cleanup,
            ControlStatus::Unavailable,
            {},
            ends ? "A trial process outlived its Job." : ends.error().message,
            "Do not rely on it on this machine."};
}

/// The broker is reached through an exemption, which opens all of loopback. So a tool must have one exactly
/// if it has a broker.
Result<Finding> networkFinding(const LaunchPlan &plan, const Proof &proof, Report &report)
{
    const std::string mechanism = "AppContainer without capabilities";
    if (plan.loopbackPorts.empty()) {
        Finding finding = proof.network(mechanism, plan);
        if (finding.status != ControlStatus::Enforced)
            finding.remedy =
                "If the tool once had hosts, close loopback to it again: glovebox-loopback close "
                + plan.container;
        return finding;
    }
    LaunchPlan unexempted = plan;
    unexempted.container += "/proof";
    Finding finding = proof.network(mechanism, unexempted);
    if (finding.status == ControlStatus::Enforced && !proof.reachesLoopback()) {
        return fail(
            {ErrorCode::Refused, "The tool has hosts, and Windows does not let it reach Glovebox's broker.",
             "Run “glovebox-loopback open " + plan.container
                 + "”, which asks for an administrator. It opens every port on loopback to the tool."});
    }
    report.warnings.emplace_back(exemptionOpens);
    finding.evidence =
        "In a container like the tool's, but with no exemption for loopback: " + finding.evidence;
    return finding;
}

Finding hostFilterFinding(const LaunchPlan &plan, const Finding &network)
{
    if (plan.loopbackPorts.empty())
        return hostFilterBehind(network);
    return {Control::HostFilter,
            ControlStatus::Unavailable,
            {},
            exemptionOpens,
            "Rules for hosts hold only while no such service, a proxy for example, passes connections on."};
}

Result<> addContainersFindings(const LaunchPlan &plan, const Proof &proof, Report &report)
{
    if (plan.hasNoContainer) {
        for (const Control control :
             {Control::Filesystem, Control::Network, Control::HostFilter, Control::ProcessIsolation}) {
            report.set({control,
                        ControlStatus::Unavailable,
                        {},
                        "Only Glovebox's own bridge runs here. It has no container, and connects through the "
                        "broker of its own accord."});
        }
        return {};
    }
    report.set(proof.files("AppContainer, ACL entries"));
    TRY_ASSIGN(const Finding network, networkFinding(plan, proof, report));
    report.set(network);
    report.set(hostFilterFinding(plan, network));
    report.set(proof.otherProcesses("AppContainer"));
    return {};
}

} // namespace

Result<Report> gatherEvidence(const LaunchPlan &plan)
{
    const DWORD self = ::GetCurrentProcessId();
    const std::string file =
        narrow(std::filesystem::temp_directory_path().native()) + "\\glovebox-trial-" + std::to_string(self);
    TRY_ASSIGN(const Handle canary, createCanary(file));
    TRY_ASSIGN(const Listener listener, listenOnLoopback());
    const Proof proof(plan, {file, listener.port, self}, runProbe);

    Report report{.setUpBy = "launcher"};
    TRY(addContainersFindings(plan, proof, report));
    report.set(proof.subprocess("child-process policy"));
    if (!plan.programs.empty())
        return fail({ErrorCode::Refused, "Windows cannot hold a tool to named programs.",
                     "Let it start any program with --subprocess."});
    report.set(proof.show(Control::Privileges, "restricted token, low integrity", plan, {"privileges"}));
    report.set(cleanupFinding(plan));

    // One tight limit at a time, so that neither is taken for the other.
    LaunchPlan cramped = plan;
    cramped.limits.memoryBytes = 32 * mebibyte;
    report.set(proof.show(Control::Memory, "Job Object", cramped, {"memory", "48"}));
    LaunchPlan alone = plan;
    alone.subprocess = true;
    alone.limits.processes = 1;
    report.set(proof.show(Control::Pids, "Job Object", alone, {"fork"}));
    return report;
}

} // namespace glovebox::launcher
