#include "support/system.h"
#include "base/files.h"
#include "base/paths.h"
#include "support/runner.h"
#include <QDir>
#include <grp.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace glovebox::testing {
namespace {

constexpr unsigned nobody = 65534;

QString &visibleBuildFolder()
{
    static QString folder = parentOf(parentOf(linkTarget(u"/proc/self/exe"_s)));
    return folder;
}

bool othersCanEnter(const QString &folder)
{
    return QFileInfo(folder).permission(QFile::ExeOther)
           && (folder == u'/' || othersCanEnter(parentOf(folder)));
}

/// For a checkout beneath a private folder such as /root. Only this process and its children see the change.
void showBuildFolderAt(const char *place)
{
    const QByteArray source = visibleBuildFolder().toUtf8();
    if (::unshare(CLONE_NEWNS) != 0 || ::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0
        || ::mount(source.constData(), place, nullptr, MS_BIND, nullptr) != 0)
        qFatal("Other users cannot read %s, and it cannot be mounted elsewhere.", source.constData());
    visibleBuildFolder() = QString::fromUtf8(place);
}

} // namespace

void becomeOrdinaryUser()
{
    if (::geteuid() != 0 || qEnvironmentVariableIsSet(administeredVariable))
        return;
    if (!othersCanEnter(visibleBuildFolder()))
        showBuildFolderAt("/mnt");
    qunsetenv("TMPDIR");
    if (::chdir("/") != 0 || ::setgroups(0, nullptr) != 0 || ::setgid(nobody) != 0 || ::setuid(nobody) != 0)
        qFatal("Could not become an unprivileged user.");
    ::prctl(PR_SET_DUMPABLE, 1);
}

QString buildFolder()
{
    return visibleBuildFolder();
}

QProcessEnvironment environmentOfHome(const QString &home)
{
    QProcessEnvironment environment;
    environment.insert(u"HOME"_s, home);
    environment.insert(u"DBUS_SESSION_BUS_ADDRESS"_s, u"disabled:"_s);
    return environment;
}

QMultiHash<qint64, qint64> processTree()
{
    QMultiHash<qint64, qint64> children;
    for (const QString &id : QDir(u"/proc"_s).entryList({u"[1-9]*"_s}, QDir::Dirs)) {
        const QString stat = QString::fromUtf8(readFile(u"/proc/%1/stat"_s.arg(id), 1 << 20).value_or(""));
        children.insert(stat.section(u") "_s, -1).section(u' ', 1, 1).toLongLong(), id.toLongLong());
    }
    return children;
}

bool isWine()
{
    return false;
}

} // namespace glovebox::testing
