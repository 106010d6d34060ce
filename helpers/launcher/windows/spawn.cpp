#include "spawn.h"

#include "profiles/image_imports.h"
#include "profiles/windows_command.h"
#include "protocol/windows/app_container.h"

#include <sddl.h>

#include <algorithm>
#include <span>

namespace glovebox::launcher {
namespace {

// Newer than MinGW's headers.
constexpr DWORD_PTR jobListAttribute = 0x2000d;
constexpr DWORD_PTR childPolicyAttribute = 0x2000e;
constexpr DWORD noChildProcesses = 1;
constexpr DWORD64 noGuiCalls = 1ULL << 28;
constexpr DWORD64 noExtensionPoints = 1ULL << 32;
constexpr DWORD64 onlyMicrosoftsLibraries = 1ULL << 44;
constexpr DWORD64 noRemoteLibraries = 1ULL << 52;

/// The values must outlive it.
class Attributes {
public:
    Attributes()
    {
        constexpr DWORD most = 5;
        SIZE_T size = 0;
        ::InitializeProcThreadAttributeList(nullptr, most, 0, &size);
        m_bytes.resize(size);
        ::InitializeProcThreadAttributeList(list(), most, 0, &size);
    }
    ~Attributes() { ::DeleteProcThreadAttributeList(list()); }
    Attributes(const Attributes &) = delete;
    Attributes(Attributes &&) = delete;
    Attributes &operator=(const Attributes &) = delete;
    Attributes &operator=(Attributes &&) = delete;

    LPPROC_THREAD_ATTRIBUTE_LIST list()
    {
        return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(m_bytes.data());
    }

    Result<> add(DWORD_PTR attribute, void *value, std::size_t size)
    {
        return check(::UpdateProcThreadAttribute(list(), 0, attribute, value, size, nullptr, nullptr),
                     "describe a new process");
    }

    /// The new process inherits these and no others.
    Result<> passOn(const Streams &streams)
    {
        for (HANDLE stream : streams) {
            TRY(inheritable(stream));
            if (std::ranges::count(m_handles, stream) == 0)
                m_handles.push_back(stream);
        }
        return add(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, static_cast<void *>(m_handles.data()),
                   m_handles.size() * sizeof(HANDLE));
    }

private:
    std::vector<std::byte> m_bytes;
    std::vector<HANDLE> m_handles;
};

Result<std::vector<std::byte>> tokenFacts(HANDLE token, TOKEN_INFORMATION_CLASS kind)
{
    DWORD size = 0;
    ::GetTokenInformation(token, kind, nullptr, 0, &size);
    std::vector<std::byte> facts(size);
    TRY(check(::GetTokenInformation(token, kind, facts.data(), size, &size), "read a token"));
    return facts;
}

/// Every access is checked a second time, for the restricting identities. Those are the user's own, which
/// changes nothing, and `cover`.
Result<Handle> restrictedToken(PSID cover)
{
    constexpr std::string_view action = "restrict a token";
    HANDLE opened = nullptr;
    TRY(check(::OpenProcessToken(::GetCurrentProcess(),
                                 TOKEN_DUPLICATE | TOKEN_ASSIGN_PRIMARY | TOKEN_QUERY | TOKEN_ADJUST_DEFAULT,
                                 &opened),
              action));
    const Handle ours(opened);
    TRY_ASSIGN(const std::vector<std::byte> user, tokenFacts(ours.get(), TokenUser));
    TRY_ASSIGN(const std::vector<std::byte> groupBytes, tokenFacts(ours.get(), TokenGroups));
    const auto *groups = reinterpret_cast<const TOKEN_GROUPS *>(groupBytes.data());
    std::vector<SID_AND_ATTRIBUTES> restricting{
        {reinterpret_cast<const TOKEN_USER *>(user.data())->User.Sid, 0}};
    for (const SID_AND_ATTRIBUTES &group : std::span(&groups->Groups[0], groups->GroupCount)) {
        if ((group.Attributes & SE_GROUP_ENABLED) != 0)
            restricting.push_back({group.Sid, 0});
    }
    if (cover)
        restricting.push_back({cover, 0});
    TRY(check(::CreateRestrictedToken(ours.get(), DISABLE_MAX_PRIVILEGE, 0, nullptr, 0, nullptr,
                                      static_cast<DWORD>(restricting.size()), restricting.data(), &opened),
              action));
    Handle token(opened);

    PSID low = nullptr;
    TRY(check(::ConvertStringSidToSidW(L"S-1-16-4096", &low), action));
    const LocalMemory owned(low);
    TOKEN_MANDATORY_LABEL label{{low, SE_GROUP_INTEGRITY}};
    TRY(check(
        ::SetTokenInformation(token.get(), TokenIntegrityLevel, &label, sizeof label + ::GetLengthSid(low)),
        action));
    return token;
}

/// Null if the process goes without one.
Result<Sid> containerFor(const LaunchPlan &plan)
{
    if (plan.hasNoContainer)
        return Sid();
    Result<Sid> container = createAppContainer(appContainerName(plan.container));
    // A failure now must not leave the tool with less than the proof was given.
    const auto isAccepted = [&](Control gap) { return std::ranges::count(plan.acceptedGaps, gap) > 0; };
    if (!container && isAccepted(Control::Filesystem) && isAccepted(Control::Network))
        return Sid();
    return container;
}

bool programBearsLockdown(const std::string &program)
{
    const Result<Handle> file = own(::CreateFileW(wide(program).c_str(), GENERIC_READ, FILE_SHARE_READ,
                                                  nullptr, OPEN_EXISTING, 0, nullptr),
                                    "read");
    LARGE_INTEGER size{};
    if (!file || !::GetFileSizeEx(file->get(), &size))
        return false;
    const Handle mapping(::CreateFileMappingW(file->get(), nullptr, PAGE_READONLY, 0, 0, nullptr));
    const Owned<void, ::UnmapViewOfFile> bytes(::MapViewOfFile(mapping.get(), FILE_MAP_READ, 0, 0, 0));
    const auto imports =
        bytes ? importsOf({static_cast<const char *>(bytes.get()), static_cast<std::size_t>(size.QuadPart)})
              : std::nullopt;
    return imports && bearsLockdown(*imports);
}

Result<Suspended> spawn(const LaunchPlan &plan, HANDLE token, Attributes &attributes, const Streams &streams)
{
    TRY_ASSIGN(const std::string line, windowsCommandLine(plan.command));
    TRY(attributes.passOn(streams));

    STARTUPINFOEXW startup{{.cb = sizeof(STARTUPINFOEXW),
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = streams[0],
                            .hStdOutput = streams[1],
                            .hStdError = streams[2]},
                           attributes.list()};
    std::wstring command = wide(line);
    std::wstring environment =
        wide(windowsEnvironment(plan.environment, variable(L"SystemRoot"), variable(L"LOCALAPPDATA")));
    // A console is a process too. Where there is room for one, it keeps each child from opening a window.
    const DWORD console = plan.subprocess && plan.limits.processes > 2 ? CREATE_NO_WINDOW : DETACHED_PROCESS;
    const DWORD flags =
        console | CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
    PROCESS_INFORMATION created{};
    TRY(check(::CreateProcessAsUserW(token, wide(plan.command.front()).c_str(), command.data(), nullptr,
                                     nullptr, TRUE, flags, environment.data(),
                                     wide(plan.workingFolder).c_str(), &startup.StartupInfo, &created),
              "start " + plan.command.front()));
    return Suspended{Handle(created.hProcess), Handle(created.hThread)};
}

} // namespace

Result<> Suspended::resume() const
{
    return check(::ResumeThread(thread.get()) != static_cast<DWORD>(-1), "let the process run");
}

Result<Suspended> spawnConfined(const LaunchPlan &plan, const Job &job, const Streams &streams)
{
    TRY_ASSIGN(const Sid container, containerFor(plan));
    TRY_ASSIGN(const Sid cover, container ? coverSidOf(container.get()) : Sid());
    TRY_ASSIGN(const Handle token, restrictedToken(cover.get()));
    // With no capability, so with no network.
    SECURITY_CAPABILITIES capabilities{.AppContainerSid = container.get()};
    HANDLE jobHandle = job.handle();
    DWORD children = noChildProcesses;
    // Children inherit these, and what they can bear is not known.
    const bool locksDown = !plan.subprocess && programBearsLockdown(plan.command.front());
    DWORD64 mitigations =
        noExtensionPoints | noRemoteLibraries | (locksDown ? noGuiCalls | onlyMicrosoftsLibraries : 0);

    Attributes attributes;
    TRY(attributes.add(jobListAttribute, static_cast<void *>(&jobHandle), sizeof(HANDLE)));
    TRY(attributes.add(PROC_THREAD_ATTRIBUTE_MITIGATION_POLICY, &mitigations, sizeof mitigations));
    if (!plan.subprocess)
        TRY(attributes.add(childPolicyAttribute, &children, sizeof children));
    if (container)
        TRY(attributes.add(PROC_THREAD_ATTRIBUTE_SECURITY_CAPABILITIES, &capabilities, sizeof capabilities));
    return spawn(plan, token.get(), attributes, streams);
}

Result<Suspended> spawnUnconfined(const LaunchPlan &plan, const Streams &streams)
{
    HANDLE opened = nullptr;
    TRY(check(::OpenProcessToken(::GetCurrentProcess(), TOKEN_DUPLICATE | TOKEN_ASSIGN_PRIMARY | TOKEN_QUERY,
                                 &opened),
              "open a token"));
    const Handle token(opened);
    Attributes attributes;
    return spawn(plan, token.get(), attributes, streams);
}

} // namespace glovebox::launcher
