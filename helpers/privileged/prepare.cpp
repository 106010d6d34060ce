#include "actions.h"
#include "child.h"
#include "protocol/linux/preparation.h"
#include "systemd.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>
#include <syslog.h>

#include <array>

namespace glovebox::privileged {
namespace {

using Purpose = PreparedFile::Purpose;
using State = PreparedFile::State;

std::string folderOf(const PreparedFile &file)
{
    return file.path.substr(0, file.path.rfind('/'));
}

Result<> runAppArmorParser(const char *option, const PreparedFile &profile)
{
    // Without the cache, which would be one more file to undo.
    const std::array<const char *, 5> command{"/sbin/apparmor_parser", option, "--skip-cache",
                                              profile.path.c_str(), nullptr};
    const std::array<char *, 1> noEnvironment{nullptr};
    pid_t id = 0;
    if (const int error = ::posix_spawn(&id, command[0], nullptr, nullptr,
                                        const_cast<char *const *>(command.data()), noEnvironment.data()))
        return systemFailure("run apparmor_parser", error);
    if (!Child(id).collect())
        return fail({ErrorCode::System, "apparmor_parser refused " + profile.path + ".", {}});
    return {};
}

Result<> reloadSystemd()
{
    TRY_ASSIGN(const Systemd systemd, Systemd::connect(systemBus));
    return systemd.reload();
}

/// The file appears whole or not at all, and never in place of another.
Result<> create(PreparedFile &file)
{
    const std::string action = "write " + file.path;
    const std::string folder = folderOf(file);
    ::umask(022);
    file.ownsFolder = ::mkdir(folder.c_str(), 0755) == 0;
    const std::string content = file.content + std::string(file.ownsFolder ? ownFolderNote : "");

    TRY_ASSIGN(const Descriptor nameless,
               own(::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0644), action));
    const ssize_t written = ::write(nameless.get(), content.data(), content.size());
    if (written != std::ssize(content))
        return systemFailure(action, written < 0 ? errno : ENOSPC);
    TRY(check(::fsync(nameless.get()), action));
    const std::string source = "/proc/self/fd/" + std::to_string(nameless.get());
    return check(::linkat(AT_FDCWD, source.c_str(), AT_FDCWD, file.path.c_str(), AT_SYMLINK_FOLLOW), action);
}

Result<> erase(const PreparedFile &file)
{
    TRY(check(::unlink(file.path.c_str()), "remove " + file.path));
    // This fails, as it should, if somebody has put another file there.
    if (file.ownsFolder)
        ::rmdir(folderOf(file).c_str());
    return {};
}

} // namespace

Result<> prepareMachine(const std::string &launcher)
{
    for (PreparedFile &file : preparedFiles(launcher)) {
        if (file.state != State::Missing)
            continue;
        TRY(create(file));
        Result<> loaded =
            file.purpose == Purpose::AllowNamespaces ? runAppArmorParser("--replace", file) : reloadSystemd();
        if (!loaded) {
            // Left there, it would look as if it were in force.
            TRY(erase(file));
            return loaded;
        }
        ::syslog(LOG_AUTHPRIV | LOG_NOTICE, "Wrote %s", file.path.c_str());
    }
    return {};
}

Result<> undoPreparation(const std::string &launcher)
{
    for (const PreparedFile &file : preparedFiles(launcher)) {
        if (file.state != State::Written)
            continue;
        // It fails if the profile is not loaded, which is no reason to keep the file.
        if (file.purpose == Purpose::AllowNamespaces)
            static_cast<void>(runAppArmorParser("--remove", file));
        TRY(erase(file));
        ::syslog(LOG_AUTHPRIV | LOG_NOTICE, "Removed %s", file.path.c_str());
        if (file.purpose == Purpose::DelegateControllers && isBootedWithSystemd())
            TRY(reloadSystemd());
    }
    return {};
}

} // namespace glovebox::privileged
