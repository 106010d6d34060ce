#include "base/files.h"
#include "base/paths.h"
#include "host/user.h"
#include "model/admin_policy.h"

#include <QDir>

#include <aclapi.h>
#include <shlobj.h>

namespace glovebox {
namespace {

/// Not in ProgramData, where any user could be the first to create the folder, and so stop all others' runs.
QStringView placeOfPolicy() noexcept
{
    static const QString path = QDir::fromNativeSeparators(toQString(host::knownFolder(CSIDL_PROGRAM_FILES)))
                                + u"/Glovebox/policy.json"_s;
    return path;
}

bool isAdministrative(PSID sid)
{
    constexpr std::string_view trustedInstaller =
        "S-1-5-80-956008885-3418522649-1831038044-1853292631-2271478464";
    return ::IsWellKnownSid(sid, WinBuiltinAdministratorsSid) || ::IsWellKnownSid(sid, WinLocalSystemSid)
           || host::textOfSid(sid) == trustedInstaller;
}

bool letsOthersChange(ACL *list)
{
    constexpr DWORD changing = FILE_WRITE_DATA | FILE_APPEND_DATA | FILE_DELETE_CHILD | DELETE | WRITE_DAC
                               | WRITE_OWNER | GENERIC_WRITE | GENERIC_ALL;
    for (DWORD index = 0; index < list->AceCount; ++index) {
        void *found = nullptr;
        if (!::GetAce(list, index, &found))
            return true;
        auto *entry = static_cast<ACCESS_ALLOWED_ACE *>(found);
        if (entry->Header.AceType == ACCESS_DENIED_ACE_TYPE
            || (entry->Header.AceFlags & INHERIT_ONLY_ACE) != 0)
            continue;
        if (entry->Header.AceType != ACCESS_ALLOWED_ACE_TYPE
            || ((entry->Mask & changing) != 0 && !isAdministrative(&entry->SidStart)))
            return true;
    }
    return false;
}

} // namespace

const QStringView AdminPolicy::file = placeOfPolicy();

Result<> checkOnlyRootCanChange(const QString &path)
{
    for (const QString &each : {parentOf(path), parentOf(resolvedPath(path)), resolvedPath(path)}) {
        PSID owner = nullptr;
        ACL *list = nullptr;
        PSECURITY_DESCRIPTOR descriptor = nullptr;
        if (const DWORD error =
                ::GetNamedSecurityInfoW(each.toStdWString().c_str(), SE_FILE_OBJECT,
                                        OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION, &owner,
                                        nullptr, &list, nullptr, &descriptor))
            return fileFailure(each, qt_error_string(static_cast<int>(error)));
        const LocalMemory owned(descriptor);
        // No list means that everybody may do anything.
        if (!isAdministrative(owner) || !list || letsOthersChange(list)) {
            return fail(ErrorCode::Refused,
                        Tr::tr("Somebody other than an administrator can change %1.").arg(each),
                        Tr::tr("Give it to the Administrators group, and let nobody else write to it."));
        }
    }
    return {};
}

} // namespace glovebox
