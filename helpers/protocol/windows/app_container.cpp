#include "protocol/windows/app_container.h"

namespace glovebox {

// These functions are looked up, so that a system without them is told from one where the program cannot even
// load.

Result<Sid> appContainerSid(const std::string &name)
{
    const auto derive = systemFunction<HRESULT WINAPI(PCWSTR, PSID *)>(
        L"userenv.dll", "DeriveAppContainerSidFromAppContainerName");
    PSID sid = nullptr;
    if (const HRESULT result = derive ? derive(wide(name).c_str(), &sid) : E_NOTIMPL; FAILED(result))
        return systemFailure("name an AppContainer", static_cast<DWORD>(result));
    return Sid(sid);
}

bool hasAppContainers()
{
    return systemFunction<void()>(L"userenv.dll", "CreateAppContainerProfile") != nullptr;
}

Result<Sid> createAppContainer(const std::string &name)
{
    using Create = HRESULT WINAPI(PCWSTR, PCWSTR, PCWSTR, PSID_AND_ATTRIBUTES, DWORD, PSID *);
    const auto create = systemFunction<Create>(L"userenv.dll", "CreateAppContainerProfile");
    const std::wstring title = wide(name);
    PSID sid = nullptr;
    const HRESULT result =
        create ? create(title.c_str(), title.c_str(), L"A tool in Glovebox", nullptr, 0, &sid) : E_NOTIMPL;
    if (result == HRESULT_FROM_WIN32(ERROR_ALREADY_EXISTS))
        return appContainerSid(name);
    if (FAILED(result))
        return systemFailure("create an AppContainer", static_cast<DWORD>(result));
    return Sid(sid);
}

Result<Sid> coverSidOf(PSID container)
{
    // Shaped like an account's, in a domain that does not exist.
    SID_IDENTIFIER_AUTHORITY authority{SECURITY_NT_AUTHORITY};
    const auto part = [container](DWORD index) { return *::GetSidSubAuthority(container, index); };
    PSID sid = nullptr;
    TRY(check(::AllocateAndInitializeSid(&authority, 5, SECURITY_NT_NON_UNIQUE, part(1), part(2), part(3),
                                         part(4), 0, 0, 0, &sid),
              "name an AppContainer"));
    return Sid(sid);
}

void deleteAppContainer(const std::string &name)
{
    if (const auto remove =
            systemFunction<HRESULT WINAPI(PCWSTR)>(L"userenv.dll", "DeleteAppContainerProfile"))
        remove(wide(name).c_str());
}

Result<std::vector<SID_AND_ATTRIBUTES>> loopbackExemptions()
{
    const auto get = systemFunction<DWORD WINAPI(DWORD *, PSID_AND_ATTRIBUTES *)>(
        L"FirewallAPI.dll", "NetworkIsolationGetAppContainerConfig");
    DWORD count = 0;
    PSID_AND_ATTRIBUTES first = nullptr;
    if (const DWORD error = get ? get(&count, &first) : ERROR_CALL_NOT_IMPLEMENTED)
        return systemFailure("list the exemptions for loopback", error);
    return std::vector<SID_AND_ATTRIBUTES>(first, first + count);
}

} // namespace glovebox
