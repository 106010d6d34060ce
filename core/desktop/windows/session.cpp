#include "desktop/session.h"

#include "base/files.h"
#include "profiles/windows_command.h"

#include "desktop/notifier.h"
#include <QDir>
#include <QSettings>

namespace glovebox {
namespace {

constexpr QStringView startedAtLogIn = uR"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Run)";

} // namespace

bool startsAtLogIn(const Locations & /*locations*/)
{
    return QSettings(startedAtLogIn.toString(), QSettings::NativeFormat).contains(u"Glovebox"_s);
}

Result<> setStartsAtLogIn(const Locations &locations, bool starts)
{
    std::vector<std::string> command{QDir::toNativeSeparators(locations.window()).toStdString(),
                                     "--background"};
    for (const QString &word : locations.stateArguments())
        command.push_back(word.toStdString());
    TRY_ASSIGN(const std::string line, windowsCommandLine(command));

    QSettings programs(startedAtLogIn.toString(), QSettings::NativeFormat);
    if (starts)
        programs.setValue(u"Glovebox"_s, toQString(line));
    else
        programs.remove(u"Glovebox"_s);
    programs.sync();
    if (programs.status() != QSettings::NoError)
        return fileFailure(startedAtLogIn.toString(), Tr::tr("it cannot be written"));
    return {};
}

void notifyUser(const Locations &locations, const QString &tool, const QString &text)
{
    startNotifier(locations, {}, tool, text);
}

} // namespace glovebox
