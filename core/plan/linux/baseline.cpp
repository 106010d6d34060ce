#include "base/account.h"
#include "plan/view.h"

#include <QDir>
#include <QSysInfo>

#include "base/posix/folder_reader.h"
#include <fcntl.h>
#include <grp.h>

namespace glovebox {
namespace {

using Kind = View::Kind;
using Access = View::Access;

constexpr std::array systemPaths{
    // Programs and libraries.
    u"/usr", u"/bin", u"/sbin", u"/lib", u"/lib32", u"/lib64", u"/etc/alternatives", u"/etc/ld.so.cache",
    // The authorities that TLS trusts, as Debian, Fedora and Arch keep them. Not all of /etc/ssl: it has
    // keys.
    u"/etc/ssl/certs", u"/etc/ssl/cert.pem", u"/etc/ssl/openssl.cnf", u"/etc/pki/tls/certs",
    u"/etc/pki/ca-trust", u"/etc/ca-certificates", u"/etc/crypto-policies",
    // Tables that standard libraries consult.
    u"/etc/localtime", u"/etc/timezone", u"/etc/mime.types", u"/etc/protocols", u"/etc/services",
    u"/etc/os-release", u"/etc/lsb-release", u"/etc/debian_version", u"/etc/locale.alias",
    // How many processors there are.
    u"/sys/devices/system/cpu"};

/// Where distributions keep the parts of runtimes and browsers that are in /usr otherwise.
QStringList runtimeSettings()
{
    // Not by QDir's patterns: compiling them would take a sixth of the planning.
    const auto isOfRuntime = [](std::string_view name) {
        return name == "java" || name.starts_with("java-") || name == "chromium" || name == "chromium.d"
               || name == "fonts" || (name.starts_with("java") && name.ends_with("-openjdk"));
    };
    QStringList paths{u"/var/cache/fontconfig"_s};
    std::optional<FolderReader> entries = FolderReader::open(AT_FDCWD, "/etc");
    while (const char *name = entries ? entries->next() : nullptr) {
        if (isOfRuntime(name) && QFileInfo(u"/etc/"_s + toQString(name)).isDir())
            paths.append(u"/etc/"_s + toQString(name));
    }
    return paths;
}

void addDevices(View &view, bool subprocess)
{
    for (const QString &name : {u"null"_s, u"zero"_s, u"full"_s, u"random"_s, u"urandom"_s})
        view.add(Kind::Host, u"/dev/"_s + name, u"/dev/"_s + name, Access::Device);
    view.add(Kind::Scratch, u"/dev/shm"_s, {}, Access::Write, subprocess);
    view.link(u"/dev/fd"_s, u"/proc/self/fd"_s);
    view.link(u"/dev/stdin"_s, u"/proc/self/fd/0"_s);
    view.link(u"/dev/stdout"_s, u"/proc/self/fd/1"_s);
    view.link(u"/dev/stderr"_s, u"/proc/self/fd/2"_s);
}

QString nameOfGroup(const Account &account)
{
    std::array<char, 16384> scratchpad{};
    group entry{};
    group *found = nullptr;
    ::getgrgid_r(account.group, &entry, scratchpad.data(), scratchpad.size(), &found);
    return found ? QString::fromUtf8(entry.gr_name) : account.name;
}

/// They know of one user and one host.
void addNameFiles(View &view, const QString &home)
{
    const Account account = Account::current();
    const QString group = QString::number(account.group);
    view.generate(u"/etc/passwd"_s, QStringList{account.name, u"x"_s, QString::number(account.user), group,
                                                account.fullName, home, account.shell}
                                            .join(u':')
                                        + u'\n');
    view.generate(u"/etc/hostname"_s, QSysInfo::machineHostName() + u'\n');
    view.generate(u"/etc/group"_s, u"%1:x:%2:\n"_s.arg(nameOfGroup(account), group));
    view.generate(u"/etc/hosts"_s,
                  u"127.0.0.1 localhost %1\n::1 localhost\n"_s.arg(QSysInfo::machineHostName()));
    view.generate(u"/etc/resolv.conf"_s, u"nameserver 127.0.0.1\n"_s);
    view.generate(u"/etc/nsswitch.conf"_s, u"passwd: files\ngroup: files\nhosts: files dns\n"_s);
}

} // namespace

QStringList systemProgramFolders()
{
    return {u"/usr/local/bin"_s, u"/usr/bin"_s, u"/bin"_s};
}

QStringList programLoaders()
{
    return {u"/lib64/ld-linux-x86-64.so.2"_s, u"/lib/ld-linux-aarch64.so.1"_s, u"/lib/ld-musl-x86_64.so.1"_s,
            u"/lib/ld-musl-aarch64.so.1"_s};
}

void addBaseline(View &view, const QString &home, bool subprocess)
{
    for (const char16_t *path : systemPaths)
        view.exposeThroughLinks(QString::fromUtf16(path));
    for (const QString &path : runtimeSettings())
        view.exposeThroughLinks(path);
    // npm keeps its machine-wide settings, tokens included, among the system's programs.
    view.generate(u"/usr/etc/npmrc"_s, {});
    view.generate(u"/usr/local/etc/npmrc"_s, {});
    view.link(u"/var/tmp"_s, u"/tmp"_s);
    addOwnPlaces(view, home, subprocess);
}

void addOwnPlaces(View &view, const QString &home, bool subprocess)
{
    addDevices(view, subprocess);
    addNameFiles(view, home);
    view.add(Kind::Processes, u"/proc"_s);
    view.add(Kind::Scratch, u"/tmp"_s, {}, Access::Write, subprocess);
}

} // namespace glovebox
