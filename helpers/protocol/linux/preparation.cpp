#include "protocol/linux/preparation.h"

#include "protocol/posix/system_error.h"

#include <fcntl.h>
#include <sys/stat.h>

namespace glovebox {
namespace {

using State = PreparedFile::State;

bool hasAppArmorForNamespaces()
{
    // The rule for user namespaces came with version 4 of the policy language.
    return readSmallFile(AT_FDCWD, "/sys/module/apparmor/parameters/enabled") == "Y\n"
           && ::access("/etc/apparmor.d/abi/4.0", F_OK) == 0;
}

PreparedFile examined(PreparedFile file, bool isOfUse)
{
    file.content.insert(0, "# Written by “glovebox doctor --fix”. “glovebox doctor --undo” removes it.\n");
    struct stat status{};
    if (::lstat(file.path.c_str(), &status) < 0 && errno == ENOENT) {
        file.state = isOfUse ? State::Missing : State::Needless;
        return file;
    }
    const std::string found = S_ISREG(status.st_mode) ? readSmallFile(AT_FDCWD, file.path).value_or("") : "";
    file.ownsFolder = found == file.content + std::string(ownFolderNote);
    file.state = file.ownsFolder || found == file.content ? State::Written : State::Foreign;
    return file;
}

} // namespace

std::vector<PreparedFile> preparedFiles(const std::string &launcher)
{
    return {examined({PreparedFile::Purpose::AllowNamespaces, "/etc/apparmor.d/glovebox-launcher",
                      "abi <abi/4.0>,\n\nprofile glovebox-launcher \"" + launcher
                          + "\" flags=(unconfined) {\n  userns,\n}\n"},
                     hasAppArmorForNamespaces()),
            examined({PreparedFile::Purpose::DelegateControllers,
                      "/etc/systemd/system/user@.service.d/glovebox.conf",
                      "[Service]\nDelegate=cpu memory pids\n"},
                     isBootedWithSystemd())};
}

bool isBootedWithSystemd()
{
    return ::access("/run/systemd/system", F_OK) == 0;
}

} // namespace glovebox
