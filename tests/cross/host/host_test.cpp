// glovebox-host-test CASE, in an empty folder: tests what the supervisor needs of Windows. It prints each
// expectation that fails.

#include "host/folders.h"
#include "host/launcher_link.h"
#include "host/local_pipes.h"
#include "host/processes.h"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <fstream>
#include <future>
#include <iostream>

namespace {

using namespace glovebox;
using namespace glovebox::host;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

constexpr auto timeout = 60s;

#define EXPECT(...)                                                                                          \
    TRY((__VA_ARGS__)                                                                                        \
            ? Result<>()                                                                                     \
            : fail({ErrorCode::System, "line " + std::to_string(__LINE__) + ": " #__VA_ARGS__, {}}))

bool eventually(const std::function<bool()> &holds)
{
    for (const auto end = std::chrono::steady_clock::now() + timeout; std::chrono::steady_clock::now() < end;
         ::Sleep(10)) {
        if (holds())
            return true;
    }
    return false;
}

std::string beside(const std::string &name)
{
    const std::string self = ownProgram();
    return self.substr(0, self.rfind('\\') + 1) + name + ".exe";
}

std::string here()
{
    return narrow(fs::current_path().native());
}

std::string readToEnd(ReadPump &pump)
{
    std::string all;
    for (std::string block; !(block = pump.take(timeout).value_or("")).empty();)
        all += block;
    return all;
}

Result<> pumpsHoldAWriterBackAndLoseNothing()
{
    std::string sent;
    for (int line = 0; line < 300'000; ++line)
        sent += std::to_string(line) + '\n';
    TRY_ASSIGN(HandlePipe pipe, HandlePipe::create());
    std::atomic<int> drains = 0;
    auto writer = std::make_unique<WritePump>(pipe.writeEnd.get(), [&] { ++drains; });
    ReadPump reader(pipe.readEnd.get(), [] {});
    pipe = {};
    EXPECT(!reader.take(50ms));
    writer->write(sent.substr(0, 7));
    EXPECT(reader.take(timeout) == sent.substr(0, 7) && eventually([&] { return drains == 1; }));
    writer->write(sent);
    ::Sleep(200);
    EXPECT(writer->backlog() > 0 && drains == 1);
    auto received = std::async(std::launch::async, readToEnd, std::ref(reader));
    EXPECT(eventually([&] { return drains == 2; }));
    writer.reset();
    EXPECT(received.get() == sent && reader.take() == "");
    return {};
}

Result<> pumpsNoticeAReaderThatHasGone()
{
    TRY_ASSIGN(HandlePipe pipe, HandlePipe::create());
    WritePump writer(pipe.writeEnd.get(), [] {});
    auto reader = std::make_unique<ReadPump>(pipe.readEnd.get(), [] {});
    pipe = {};
    ::Sleep(100);
    EXPECT(!writer.readerHasGone());
    // Its thread is in the middle of a read.
    reader.reset();
    EXPECT(writer.readerHasGone() && !writer.hasFailed());
    writer.write("x");
    EXPECT(eventually([&] { return writer.hasFailed(); }));
    return {};
}

Result<> pipesCarryBothWays()
{
    const std::string name = "glovebox-test-" + std::to_string(::GetCurrentProcessId());
    EXPECT(!connectToPipe(name));
    std::array<std::promise<Handle>, 2> callers;
    std::size_t count = 0;
    TRY_ASSIGN(const auto listener, PipeListener::create(name, [&](Handle caller) {
                   callers.at(count++).set_value(std::move(caller));
               }));

    TRY_ASSIGN(const Handle client, connectToPipe(name));
    const Handle server = callers[0].get_future().get();
    // Both ends are being read while they are written.
    ReadPump atClient(client.get(), [] {});
    ReadPump atServer(server.get(), [] {});
    WritePump(client.get(), [] {}).write("question");
    WritePump(server.get(), [] {}).write("answer");
    EXPECT(atServer.take(timeout) == "question" && atClient.take(timeout) == "answer");

    // As the kill switch does: a word, and no wait for an answer.
    TRY_ASSIGN(Handle hasty, connectToPipe(name));
    WritePump(hasty.get(), [] {}).write("stop");
    hasty.reset();
    ReadPump late(callers[1].get_future().get().get(), [] {});
    EXPECT(readToEnd(late) == "stop");
    return {};
}

Result<> locksGoWithTheirFolders()
{
    fs::create_directories("one");
    fs::create_directories("other");
    const auto isFree = [](const char *folder) {
        return lockFolder(folder, "locks", Locking::ExclusiveIfFree).has_value();
    };
    TRY_ASSIGN(Handle first, lockFolder("one", "locks", Locking::Shared));
    TRY_ASSIGN(Handle second, lockFolder("ONE", "locks", Locking::Shared));
    EXPECT(!isFree("one") && isFree("other"));
    fs::rename("one", "moved");
    first.reset();
    EXPECT(!isFree("moved"));
    second.reset();
    EXPECT(isFree("moved") && !isFree("absent"));
    return {};
}

Result<> treesAreWalkedAndRemoved()
{
    fs::create_directories(L"Tree/家/deep");
    for (int number = 0; number < 300; ++number)
        std::ofstream(fs::path(L"Tree/家") / std::to_string(number)) << "12345";
    fs::permissions(L"Tree/家/7", fs::perms::owner_read);
    EXPECT(finalPathOf("tree/./家").ends_with("/Tree/家") && finalPathOf("tree")[1] == ':'
           && finalPathOf("absent").empty());
    {
        TRY_ASSIGN(Entry top, Entry::open("Tree"));
        EXPECT(top.next() == L"家" && !top.next());
        TRY_ASSIGN(Entry folder, top.openInner(L"家"));
        std::int64_t bytes = 0;
        while (const std::optional<std::wstring> name = folder.next()) {
            TRY_ASSIGN(const Entry entry, folder.openInner(*name));
            bytes += entry.facts().isFolder ? 0 : entry.facts().size;
        }
        EXPECT(bytes == 1500);
    }
    TRY(removeTree("Tree"));
    EXPECT(!fs::exists("Tree"));
    return removeTree("Tree");
}

Result<> aProgramGoesOnInPlace()
{
    EXPECT(runInPlace({beside("glovebox-probe"), "exit", "42"}) == 42U && !runInPlace({beside("absent")}));
    return {};
}

/// The probe, under a launcher, as a supervisor starts a tool.
struct Run {
    std::unique_ptr<LauncherLink> link;
    Started started;

    static Result<Run> of(const std::vector<std::string> &trials)
    {
        LaunchPlan plan{
            .command = {beside("glovebox-probe")},
            .workingFolder = variable(L"SystemRoot"),
            .subprocess = true,
            .limits = {.processes = 2}, // With no room for a console, the Job has the probe alone.
            .container = "host-test",
            .acceptedGaps = {Control::Filesystem, Control::Network}};
        plan.command.insert(plan.command.end(), trials.begin(), trials.end());
        TRY_ASSIGN(auto link, LauncherLink::start(beside("glovebox-launcher"), here(), [] {}));
        TRY(link->send(plan));
        const Message answer = link->receive(timeout).value_or(Error{.message = "no answer"});
        if (const auto *error = std::get_if<Error>(&answer))
            return fail(*error);
        EXPECT(link->receive(timeout).has_value());
        return Run{std::move(link), std::get<Started>(answer)};
    }

    [[nodiscard]] JobUsage usage() const
    {
        return usageOfJob(link->process.get(), started.job).value_or(JobUsage());
    }
};

Result<> aRunHasItsStreamsAndItsEnd()
{
    TRY_ASSIGN(const Run run, Run::of({"read-line", "exit", "7"}));
    WritePump(run.link->input.get(), [] {}).write("naïve\n");
    ReadPump output(run.link->output.get(), [] {});
    EXPECT(readToEnd(output) == "allowed naïve\n");
    EXPECT(std::get<Exited>(run.link->receive(timeout).value()).code == 7);
    EXPECT(!run.link->receive(timeout) && run.link->hasEnded());
    return {};
}

Result<> aRunIsSampledAndPaused()
{
    TRY_ASSIGN(const Run run, Run::of({"memory", "64", "spin", "50000"}));
    EXPECT(eventually([&] { return run.usage().cpuTime > 300ms; }));
    const JobUsage usage = run.usage();
    EXPECT(usage.processes.size() == 1 && usage.processes[0].committedBytes >= 64 * mebibyte);
    EXPECT(listProcesses()[usage.processes[0].number].name == "glovebox-probe.exe");

    // The supervisor repeats a pause, and ends it once.
    TRY(run.link->send(TreeCommand::Pause));
    TRY(run.link->send(TreeCommand::Pause));
    std::chrono::milliseconds used{};
    EXPECT(eventually([&] {
        used = run.usage().cpuTime;
        ::Sleep(700);
        return used == run.usage().cpuTime && used > 0ms && !run.usage().processes.empty();
    }));
    TRY(run.link->send(TreeCommand::Resume));
    EXPECT(eventually([&] { return run.usage().cpuTime > used + 100ms; }));
    return {};
}

/// As the kill switch does it: by number and birth, without the supervisor's help.
Result<> killingTheLauncherEndsASampledTree()
{
    TRY_ASSIGN(const Run run, Run::of({"sleep", "60000"}));
    const DWORD tool = run.usage().processes.at(0).number;
    const Handle toolsProcess = openProcess(tool, birthOf(tool), SYNCHRONIZE);
    const auto launcher = static_cast<DWORD>(run.started.rootProcess);
    EXPECT(!openProcess(launcher, birthOf(launcher) + 1, PROCESS_TERMINATE));
    EXPECT(::WaitForSingleObject(toolsProcess.get(), 0) == WAIT_TIMEOUT);
    EXPECT(::TerminateProcess(openProcess(launcher, birthOf(launcher), PROCESS_TERMINATE).get(), 1));
    EXPECT(::WaitForSingleObject(toolsProcess.get(), 20'000) == WAIT_OBJECT_0);
    return {};
}

} // namespace

int main(int argc, char **argv)
{
    const std::map<std::string, Result<> (*)()> cases{
        {"pumps", pumpsHoldAWriterBackAndLoseNothing},
        {"gone", pumpsNoticeAReaderThatHasGone},
        {"pipes", pipesCarryBothWays},
        {"locks", locksGoWithTheirFolders},
        {"trees", treesAreWalkedAndRemoved},
        {"in-place", aProgramGoesOnInPlace},
        {"run", aRunHasItsStreamsAndItsEnd},
        {"samples", aRunIsSampledAndPaused},
        {"kill", killingTheLauncherEndsASampledTree},
        // That this name is found shows that the manifest has main() get UTF-8.
        {"日本語", [] { return Result<>(); }}};
    const Result<> passed =
        argc == 2 && cases.contains(argv[1]) ? cases.at(argv[1])() : fail({.message = "no such case"});
    std::cout << (passed ? "passed" : passed.error().message);
    return passed ? 0 : 1;
}
