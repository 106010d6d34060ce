#include "support/system.h"
#include "base/paths.h"
#include "host/processes.h"
#include <QDir>

namespace glovebox::testing {

void becomeOrdinaryUser() {}

QString buildFolder()
{
    return parentOf(parentOf(QDir::fromNativeSeparators(QString::fromStdString(ownProgram()))));
}

QProcessEnvironment environmentOfHome(const QString &home)
{
    QProcessEnvironment environment;
    environment.insert(u"USERPROFILE"_s, QDir::toNativeSeparators(home));
    environment.insert(u"APPDATA"_s, QDir::toNativeSeparators(home + u"/.config"_s));
    environment.insert(u"LOCALAPPDATA"_s, QDir::toNativeSeparators(home + u"/.local/share"_s));
    for (const char *name : {"SystemRoot", "ComSpec", "PATHEXT", "TEMP", "TMP"})
        environment.insert(QLatin1String(name), qEnvironmentVariable(name));
    environment.insert(u"OPENSSL_CONF"_s, buildFolder() + u"/tests/fixtures/openssl.cnf"_s);
    if (isWine())
        environment.insert(u"NODE_OPTIONS"_s, u"--require \"%1/tests/node/wine.cjs\""_s.arg(buildFolder()));
    return environment;
}

QMultiHash<qint64, qint64> processTree()
{
    QMultiHash<qint64, qint64> children;
    for (const auto &[process, facts] : host::listProcesses()) {
        // A parent's number may have gone to a later process. The console is the system's.
        if (host::birthOf(facts.parent) <= host::birthOf(process) && facts.name != "conhost.exe")
            children.insert(facts.parent, process);
    }
    return children;
}

bool isWine()
{
    return ::GetProcAddress(::GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr;
}

} // namespace glovebox::testing
