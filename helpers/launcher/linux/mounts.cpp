#include "mounts.h"

#include "protocol/posix/system_error.h"

#include <fcntl.h>
#include <linux/openat2.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <set>

namespace glovebox::launcher {
namespace {

using Kind = ViewEntry::Kind;
using Access = ViewEntry::Access;

constexpr unsigned inert = MOUNT_ATTR_NOSUID | MOUNT_ATTR_NODEV | MOUNT_ATTR_NOEXEC;

unsigned attributesOf(const ViewEntry &entry)
{
    return MOUNT_ATTR_NOSUID | (entry.access == Access::Write ? 0U : MOUNT_ATTR_RDONLY)
           | (entry.access == Access::Device ? 0U : MOUNT_ATTR_NODEV)
           | (entry.executable ? 0U : MOUNT_ATTR_NOEXEC);
}

long openWithoutLinks(int folder, const std::string &path)
{
    open_how how{.flags = O_PATH | O_CLOEXEC, .resolve = RESOLVE_NO_SYMLINKS};
    return ::syscall(SYS_openat2, folder, path.c_str(), &how, sizeof how);
}

Result<struct stat> statusOf(const Descriptor &file)
{
    struct stat status{};
    TRY(check(::fstat(file.get(), &status), "examine a mount"));
    return status;
}

Result<> restrictMount(const Descriptor &mount, unsigned attributes, unsigned depth)
{
    mount_attr change{.attr_set = attributes};
    return check(::mount_setattr(mount.get(), "", AT_EMPTY_PATH | depth, &change, sizeof change),
                 "restrict a mount");
}

/// A detached copy of the mounts at and beneath `file`.
Result<Descriptor> cloneTree(const Descriptor &file, const ViewEntry &entry)
{
    const std::string action = "mount " + entry.path;
    constexpr unsigned flags = OPEN_TREE_CLONE | OPEN_TREE_CLOEXEC | AT_EMPTY_PATH | AT_RECURSIVE;
    TRY_ASSIGN(Descriptor tree, own(::open_tree(file.get(), "", flags), action));
    TRY(restrictMount(tree, attributesOf(entry), AT_RECURSIVE));
    return tree;
}

/// What is mounted is the descriptor that was checked, so nothing can be swapped in between.
Result<Descriptor> cloneFromHost(const ViewEntry &entry)
{
    const std::string action = "open " + entry.source;
    const long opened = openWithoutLinks(AT_FDCWD, entry.source);
    if (opened < 0 && errno == ELOOP) {
        return fail(
            {ErrorCode::Refused,
             entry.source + " now leads through a symbolic link, which it did not when it was approved.",
             "Look at where it leads. If that is what you want, revoke the grant and give it again."});
    }
    TRY_ASSIGN(const Descriptor file, own(opened, action));
    TRY_ASSIGN(const struct stat status, statusOf(file));
    if (S_ISSOCK(status.st_mode) != (entry.access == Access::Connect)) {
        return fail({ErrorCode::Refused, entry.source + " is no longer the kind of file that was approved.",
                     "Revoke the grant and give it again."});
    }
    return cloneTree(file, entry);
}

Result<Descriptor> newFileSystem(const std::string &type,
                                 const std::vector<std::pair<const char *, std::string>> &options,
                                 unsigned attributes)
{
    const std::string action = "create a " + type + " file system";
    TRY_ASSIGN(const Descriptor context, own(::fsopen(type.c_str(), FSOPEN_CLOEXEC), action));
    for (const auto &[key, value] : options)
        TRY(check(::fsconfig(context.get(), FSCONFIG_SET_STRING, key, value.c_str(), 0), action));
    TRY(check(::fsconfig(context.get(), FSCONFIG_CMD_CREATE, nullptr, nullptr, 0), action));
    return own(::fsmount(context.get(), FSMOUNT_CLOEXEC, attributes), action);
}

Result<Descriptor> newScratch(const ViewEntry &entry, std::int64_t bytes)
{
    // Empty files take no space but do take the kernel's memory, so their number has a limit too.
    constexpr std::int64_t bytesPerFile = 8192;
    return newFileSystem("tmpfs",
                         {{"mode", "1777"},
                          {"size", std::to_string(bytes)},
                          {"nr_inodes", std::to_string(1024 + bytes / bytesPerFile)}},
                         attributesOf(entry));
}

class RootBuilder {
public:
    explicit RootBuilder(const LaunchPlan &plan)
        : m_plan(plan)
    {
    }

    Result<Root> build()
    {
        TRY(check(::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "make the mounts private"));
        TRY_ASSIGN(m_root, newEmptyFolder());
        // Stacked on the old root, the new one hides nothing: absolute paths still start beneath it.
        TRY(check(::move_mount(m_root.get(), "", AT_FDCWD, "/", MOVE_MOUNT_F_EMPTY_PATH), "attach the root"));

        for (const ViewEntry &entry : m_plan.view)
            TRY(add(entry));
        TRY_ASSIGN(Descriptor canary, writeTemporary(""));
        TRY(removeTemporary());

        for (const Descriptor &folder : m_toSeal)
            TRY(restrictMount(folder, MOUNT_ATTR_RDONLY, 0));
        return Root{std::move(m_root), std::move(canary)};
    }

private:
    static constexpr const char *temporaryName = ".text";

    Result<> add(const ViewEntry &entry)
    {
        switch (entry.kind) {
        case Kind::Host:
            return attach(cloneFromHost(entry), entry);
        case Kind::Scratch:
            return attach(adopt(newScratch(entry, m_plan.limits.diskBytes)), entry);
        case Kind::Empty:
            return attach(newEmptyFolder(), entry);
        case Kind::Processes:
            // Read-only: where root started the sandbox, it would own the kernel's switches in /proc/sys.
            return attach(newFileSystem("proc", {}, inert | MOUNT_ATTR_RDONLY), entry);
        case Kind::Text:
            return addText(entry);
        case Kind::Link:
            return addLink(entry);
        }
        return systemFailure("mount " + entry.path, EINVAL);
    }

    /// Notes a file system as the sandbox's own: only in those may mount points be created.
    Result<Descriptor> adopt(Result<Descriptor> created)
    {
        TRY_ASSIGN(Descriptor mount, std::move(created));
        TRY_ASSIGN(const struct stat status, statusOf(mount));
        m_ownDevices.insert(status.st_dev);
        return mount;
    }

    /// It becomes read-only once all that lies beneath it has been added.
    Result<Descriptor> newEmptyFolder()
    {
        TRY_ASSIGN(Descriptor mount, adopt(newFileSystem("tmpfs", {{"mode", "0755"}}, inert)));
        TRY_ASSIGN(m_toSeal.emplace_back(), own(::fcntl(mount.get(), F_DUPFD_CLOEXEC, 0), "keep a mount"));
        return mount;
    }

    Result<Descriptor> writeTemporary(const std::string &text)
    {
        constexpr std::string_view action = "write a generated file";
        constexpr int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
        TRY_ASSIGN(const Descriptor file, own(::openat(m_root.get(), temporaryName, flags, 0444), action));
        TRY(check(::write(file.get(), text.data(), text.size()), action));
        return own(openWithoutLinks(m_root.get(), temporaryName), action);
    }

    Result<> removeTemporary()
    {
        return check(::unlinkat(m_root.get(), temporaryName, 0), "remove a generated file");
    }

    /// Mounted, not written in place, so that it can also cover a file of the host's.
    Result<> addText(const ViewEntry &entry)
    {
        TRY_ASSIGN(const Descriptor file, writeTemporary(entry.source));
        TRY(attach(cloneTree(file, entry), entry));
        return removeTemporary();
    }

    Result<> addLink(const ViewEntry &entry)
    {
        const std::string action = "create the link " + entry.path;
        const std::size_t slash = entry.path.rfind('/');
        TRY_ASSIGN(const Descriptor parent, reach(entry.path.substr(0, slash), S_IFDIR));
        TRY(requireOwn(parent, action));
        return check(::symlinkat(entry.source.c_str(), parent.get(), &entry.path.at(slash + 1)), action);
    }

    Result<> attach(Result<Descriptor> detached, const ViewEntry &entry)
    {
        const std::string action = "mount " + entry.path;
        TRY_ASSIGN(const Descriptor mount, std::move(detached));
        TRY_ASSIGN(const struct stat status, statusOf(mount));
        TRY_ASSIGN(const Descriptor point, reach(entry.path, S_ISDIR(status.st_mode) ? S_IFDIR : S_IFREG));
        return check(
            ::move_mount(mount.get(), "", point.get(), "", MOVE_MOUNT_F_EMPTY_PATH | MOVE_MOUNT_T_EMPTY_PATH),
            action);
    }

    /// Opens `path` in the new root, and creates what is missing of it; the last part as a file of `type`.
    Result<Descriptor> reach(const std::string &path, mode_t type)
    {
        const std::string action = "make a place for " + path;
        const std::string relative = '.' + path;
        const long existing = openWithoutLinks(m_root.get(), relative);
        if (existing >= 0 || errno != ENOENT)
            return own(existing, action);

        const std::size_t slash = path.rfind('/');
        const std::string name = path.substr(slash + 1);
        TRY_ASSIGN(const Descriptor parent, reach(path.substr(0, slash), S_IFDIR));
        TRY(requireOwn(parent, action));
        TRY(check(type == S_IFDIR ? ::mkdirat(parent.get(), name.c_str(), 0755)
                                  : ::mknodat(parent.get(), name.c_str(), S_IFREG | 0444, 0),
                  action));
        return own(openWithoutLinks(parent.get(), name), action);
    }

    [[nodiscard]] Result<> requireOwn(const Descriptor &folder, const std::string &action) const
    {
        TRY_ASSIGN(const struct stat status, statusOf(folder));
        if (!m_ownDevices.contains(status.st_dev))
            return systemFailure(action, ENOENT);
        return {};
    }

    const LaunchPlan &m_plan;
    Descriptor m_root;
    std::set<dev_t> m_ownDevices;
    std::vector<Descriptor> m_toSeal;
};

bool isPlainPath(const std::string &path)
{
    const std::string closed = path + '/';
    return path.size() > 1 && path.front() == '/' && closed.find("//") == std::string::npos
           && closed.find("/./") == std::string::npos && closed.find("/../") == std::string::npos;
}

} // namespace

Result<Root> buildRoot(const LaunchPlan &plan)
{
    for (const ViewEntry &entry : plan.view) {
        if (!isPlainPath(entry.path))
            return systemFailure("mount " + entry.path, EINVAL);
    }
    return RootBuilder(plan).build();
}

Result<> enterRoot(const Root &root)
{
    TRY(check(::fchdir(root.folder.get()), "enter the new root"));
    // With the same folder twice, the old root lands on top of the new one and needs no mount point.
    TRY(check(::syscall(SYS_pivot_root, ".", "."), "change the root"));
    TRY(check(::umount2(".", MNT_DETACH), "detach the host's files"));
    return check(::chdir("/"), "enter the new root");
}

} // namespace glovebox::launcher
