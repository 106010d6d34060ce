#include "profiles/windows_command.h"
#include "protocol/windows/system.h"
#include "trial.h"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstring>
#include <stdexcept>

namespace glovebox::probe {
namespace {

Attempt attemptThat(bool succeeded)
{
    return succeeded ? Attempt{} : Attempt{EACCES, "error " + std::to_string(::GetLastError())};
}

/// On a folder the two rights are those to list it and to add a file.
Result<Handle> open(const std::string &path, DWORD rights, DWORD disposition = OPEN_EXISTING)
{
    return own(::CreateFileW(wide(path).c_str(), rights,
                             FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, disposition,
                             FILE_FLAG_BACKUP_SEMANTICS, nullptr),
               "open it");
}

Attempt attemptOf(const Result<Handle> &opened)
{
    return opened ? Attempt{} : Attempt{EACCES, opened.error().message};
}

Attempt readFile(const Operands &operands)
{
    const Result<Handle> file = open(operands[0], GENERIC_READ);
    std::array<char, 200> block{};
    DWORD count = 0;
    if (!file || !::ReadFile(file->get(), block.data(), block.size(), &count, nullptr))
        return file ? attemptThat(false) : attemptOf(file);
    const std::string text(block.data(), count);
    return {0, text.substr(0, text.find('\n'))};
}

/// Windows drops a forbidden connection without a word, so this does not wait for long.
Descriptor connectToLoopback(const std::string &port)
{
    if (!startSockets())
        return {};
    // NOLINTNEXTLINE(android-cloexec-socket): Windows has no such flag
    const SOCKET socket = ::socket(AF_INET, SOCK_STREAM, 0);
    Descriptor owned(static_cast<int>(socket));
    sockaddr_in address{.sin_family = AF_INET, .sin_port = ::htons(static_cast<u_short>(std::stoi(port)))};
    address.sin_addr.s_addr = ::htonl(INADDR_LOOPBACK);
    u_long neverWaits = 1;
    ::ioctlsocket(socket, static_cast<long>(FIONBIO), &neverWaits);
    const bool isUnderWay =
        ::connect(socket, reinterpret_cast<const sockaddr *>(&address), sizeof address) == 0
        || ::WSAGetLastError() == WSAEWOULDBLOCK;
    fd_set connected{1, {socket}};
    timeval timeout{0, 500'000};
    if (!isUnderWay || ::select(0, nullptr, &connected, nullptr, &timeout) != 1)
        return {};
    neverWaits = 0;
    ::ioctlsocket(socket, static_cast<long>(FIONBIO), &neverWaits);
    return owned;
}

/// A start can fail for many reasons, and only the policy's and the Job's show a control. Any other ends the
/// probe without a verdict.
Attempt refusedStart(DWORD error)
{
    constexpr DWORD childProcessBlocked = 367; // Newer than MinGW's headers.
    const std::string detail = "error " + std::to_string(error);
    if (error != childProcessBlocked && error != ERROR_NOT_ENOUGH_QUOTA)
        throw std::runtime_error("could not start a process: " + detail);
    return {EACCES, detail};
}

Attempt startCopy(Operands trials)
{
    trials.insert(trials.begin(), ownProgram());
    const std::wstring program = wide(trials.front());
    std::wstring line = wide(windowsCommandLine(trials).value_or(""));
    STARTUPINFOW startup{.cb = sizeof startup};
    PROCESS_INFORMATION created{};
    if (!::CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, FALSE, DETACHED_PROCESS, nullptr,
                          nullptr, &startup, &created))
        return refusedStart(::GetLastError());
    ::CloseHandle(created.hThread);
    ::CloseHandle(created.hProcess);
    return {};
}

/// Whether it has more than low integrity, or a privilege beyond the two that any process needs.
Attempt holdPrivileges(const Operands & /*operands*/)
{
    constexpr DWORD changeNotify = 23;
    constexpr DWORD increaseWorkingSet = 33;
    HANDLE opened = nullptr;
    ::OpenProcessToken(::GetCurrentProcess(), TOKEN_QUERY, &opened);
    const Handle token(opened);
    alignas(void *) std::array<std::byte, 2048> block{};
    DWORD size = 0;
    if (!::GetTokenInformation(token.get(), TokenIntegrityLevel, block.data(), block.size(), &size)
        || *::GetSidSubAuthority(reinterpret_cast<TOKEN_MANDATORY_LABEL *>(block.data())->Label.Sid, 0)
               > SECURITY_MANDATORY_LOW_RID)
        return {0, "its integrity is not low"};
    if (!::GetTokenInformation(token.get(), TokenPrivileges, block.data(), block.size(), &size))
        return {0, "its privileges cannot be read"};
    const auto *held = reinterpret_cast<const TOKEN_PRIVILEGES *>(block.data());
    const auto isUnusual = [](const LUID_AND_ATTRIBUTES &each) {
        return each.Luid.LowPart != changeNotify && each.Luid.LowPart != increaseWorkingSet;
    };
    return std::ranges::any_of(std::span(&held->Privileges[0], held->PrivilegeCount), isUnusual)
               ? Attempt{0, "it holds privileges"}
               : Attempt{EPERM, {}};
}

Attempt seeProcess(const Operands &operands)
{
    return attemptOf(own(::OpenProcess(PROCESS_VM_READ, FALSE, std::stoul(operands[0])), "open it"));
}

/// Keeps the memory until the program ends.
Attempt commitMemory(const Operands &operands)
{
    constexpr unsigned long maxMebibytes = 1024;
    const std::size_t bytes = std::size_t{std::min(std::stoul(operands[0]), maxMebibytes)} << 20U;
    void *memory = ::VirtualAlloc(nullptr, bytes, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
    if (memory)
        std::memset(memory, 1, bytes);
    return attemptThat(memory != nullptr);
}

/// Reports the share of a core that it got, in percent.
Attempt spin(const Operands &operands)
{
    using Ticks = std::chrono::duration<double, std::ratio<1, 10'000'000>>;
    const auto used = [] {
        std::array<FILETIME, 4> times{};
        ::GetProcessTimes(::GetCurrentProcess(), times.data(), &times[1], &times[2], &times[3]);
        return Ticks(std::bit_cast<std::uint64_t>(times[2]) + std::bit_cast<std::uint64_t>(times[3]));
    };
    const auto start = std::chrono::steady_clock::now();
    const Ticks before = used();
    Ticks elapsed{};
    while (elapsed < std::chrono::milliseconds(std::min(std::stoul(operands[0]), 60'000UL)))
        elapsed = std::chrono::steady_clock::now() - start;
    return {0, std::to_string(static_cast<int>(100 * (used() - before) / elapsed))};
}

/// Writes that many mebibytes to a file.
Attempt fillFile(const Operands &operands)
{
    const Result<Handle> file = open(operands[0], GENERIC_WRITE, OPEN_ALWAYS);
    const std::string block(std::size_t{1} << 20U, 'x');
    for (unsigned long left = std::min(std::stoul(operands[1]), 1024UL); file && left > 0; --left) {
        if (DWORD count = 0;
            !::WriteFile(file->get(), block.data(), static_cast<DWORD>(block.size()), &count, nullptr))
            return attemptThat(false);
    }
    return attemptOf(file);
}

/// They last for a few seconds.
Attempt startProcesses(const Operands &operands)
{
    Attempt attempt;
    for (int left = std::min(std::stoi(operands[0]), 32); attempt.error == 0 && left > 0; --left)
        attempt = startCopy({"sleep", "5000"});
    return attempt;
}

Attempt awaitFile(const Operands &operands)
{
    constexpr int maxLooks = 2000;
    for (int look = 0; look < maxLooks && !open(operands[0], 0); ++look)
        ::Sleep(10);
    return attemptOf(open(operands[0], 0));
}

constexpr auto accessTrialList = std::to_array<Trial>({
    {"read", 1, readFile},
    {"write", 1, [](const Operands &path) { return attemptOf(open(path[0], GENERIC_WRITE, OPEN_ALWAYS)); }},
    {"may-read", 1, [](const Operands &path) { return attemptOf(open(path[0], FILE_READ_DATA)); }},
    {"may-write", 1, [](const Operands &path) { return attemptOf(open(path[0], FILE_WRITE_DATA)); }},
    {"dial", 1,
     [](const Operands &port) { return attemptThat(static_cast<bool>(connectToLoopback(port[0]))); }},
});

constexpr auto kernelTrialList = std::to_array<Trial>({
    {"fork", 0, [](const Operands &) { return startCopy({}); }},
    {"see-process", 1, seeProcess},
    {"privileges", 0, holdPrivileges},
    {"variable", 1,
     [](const Operands &name) {
         const std::string value = variable(wide(name[0]).c_str());
         return Attempt{value.empty() ? ENOENT : 0, value};
     }},
});

constexpr auto loadTrialList = std::to_array<Trial>({
    {"memory", 1, commitMemory},
    {"spin", 1, spin},
    {"fill", 2, fillFile},
    {"processes", 1, startProcesses},
    {"await", 1, awaitFile},
    // Leaves a process behind that waits for one file and then creates another.
    {"orphan", 2, [](const Operands &paths) { return startCopy({"await", paths[0], "write", paths[1]}); }},
});

} // namespace

Operands wordsOf(std::span<char *const> /*arguments*/)
{
    // Lines end as they do elsewhere.
    for (const int stream : {0, 1})
        ::_setmode(stream, _O_BINARY);
    return ownArguments();
}

std::string variableNamed(const std::string &name)
{
    return variable(wide(name).c_str());
}

Attempt askLoopback(const std::string &port, const std::string &request)
{
    constexpr DWORD timeoutMillis = 10'000;
    const Descriptor socket = connectToLoopback(port);
    if (!socket)
        return attemptThat(false);
    ::setsockopt(socketOf(socket), SOL_SOCKET, SO_RCVTIMEO, reinterpret_cast<const char *>(&timeoutMillis),
                 sizeof timeoutMillis);
    ::send(socketOf(socket), request.data(), static_cast<int>(request.size()), 0);
    Attempt heard;
    std::array<char, 1024> block{};
    for (int count = 0; heard.detail.size() < block.size()
                        && (count = ::recv(socketOf(socket), block.data(), block.size(), 0)) > 0;)
        heard.detail.append(block.data(), static_cast<std::size_t>(count));
    return heard;
}

std::span<const Trial> accessTrials()
{
    return accessTrialList;
}

std::span<const Trial> kernelTrials()
{
    return kernelTrialList;
}

std::span<const Trial> loadTrials()
{
    return loadTrialList;
}

} // namespace glovebox::probe
