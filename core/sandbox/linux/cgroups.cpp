#include "sandbox/linux/cgroups.h"

#include "protocol/linux/helper.h"
#include "protocol/linux/preparation.h"
#include "protocol/posix/system_error.h"
#include "sandbox/system_limits.h"

#include <QDir>
#include <QProcess>

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/vfs.h>

namespace glovebox {
namespace {

constexpr const char *cgroupMount = "/sys/fs/cgroup";

Failure noCgroup(const QString &why)
{
    return fail(ErrorCode::Unsupported, why, {});
}

Result<> checkUnifiedCgroups()
{
    if (struct statfs kind{}; ::statfs(cgroupMount, &kind) < 0 || kind.f_type != CGROUP2_SUPER_MAGIC)
        return noCgroup(Tr::tr("This machine does not have cgroup v2 at %1.").arg(toQString(cgroupMount)));
    return {};
}

/// The rest of the line that begins with `start`.
QString lineOf(const std::string &path, const QString &start)
{
    const QString text = u'\n' + toQString(readSmallFile(AT_FDCWD, path).value_or(""));
    return text.section(u'\n' + start, 1, 1).section(u'\n', 0, 0);
}

} // namespace

bool systemdManagesCgroups()
{
    return checkUnifiedCgroups() && isBootedWithSystemd();
}

Result<CgroupPlace> enterUserScope(const Locations &locations, const ProcessId &launcher, qint64 cpuWeight)
{
    TRY(checkUnifiedCgroups());
    const QString bus = locations.session + u"/bus"_s;
    if (!QFileInfo::exists(bus))
        return noCgroup(Tr::tr("No systemd runs for this user: there is no %1.").arg(bus));

    constexpr int timeoutMillis = 25'000;
    QProcess scope;
    scope.start(locations.helper(u"glovebox-scope"_s),
                {bus, QString::number(launcher.number), QString::number(cpuWeight)});
    if (!scope.waitForFinished(timeoutMillis))
        return noCgroup(Tr::tr("Could not ask systemd for a scope: %1.").arg(scope.errorString()));
    if (scope.exitCode() != 0)
        return noCgroup(QString::fromUtf8(scope.readAllStandardOutput()).trimmed());
    return scopeOf(launcher, "user-scope");
}

Result<CgroupPlace> scopeOf(const ProcessId &launcher, const char *source)
{
    TRY(checkUnifiedCgroups());
    const QString path = lineOf("/proc/" + std::to_string(launcher.number) + "/cgroup", u"0::"_s);
    if (!path.endsWith(toQString('/' + cgroupNameOf(launcher.number) + ".scope")))
        return noCgroup(Tr::tr("No systemd gave the launcher a scope."));
    return CgroupPlace{toQString(cgroupMount) + path, source};
}

void sweepCgroups(const QString &subtree)
{
    const QDir folder(subtree);
    for (const QString &name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::NoSort)) {
        const qint64 launcher = name.section(u'-', -1).toLongLong();
        if (name == toQString(cgroupNameOf(launcher)) && !ProcessId::of(launcher).isAlive())
            folder.rmdir(name);
    }
}

QString remedyForWatching(const Report &report)
{
    const QString remedy =
        report.cgroup.undelegated.empty()
            ? Tr::tr("The kernel enforces this limit in a cgroup, which a login with systemd provides.")
            : Tr::tr("Run “glovebox doctor --fix”, and log in again.");
    return (toQString(report.cgroup.problem) + u' ' + remedy).trimmed();
}

QString remedyForWatchingProcesses()
{
    return Tr::tr("The kernel exempts root from its limit. Run tools as another user.");
}

qint64 throttledPeriods(const std::string &folder)
{
    return folder.empty() ? 0 : lineOf(folder + "/cpu.stat", u"nr_throttled "_s).toLongLong();
}

} // namespace glovebox
