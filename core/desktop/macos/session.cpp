#include "desktop/session.h"

#include "base/files.h"
#include "base/paths.h"
#include "store/preferences.h"

#include <QFileInfo>
#include <QProcess>

namespace glovebox {
namespace {

QString launchAgentFile(const Locations &locations)
{
    return locations.home + u"/Library/LaunchAgents/org.glovebox.Glovebox.plist"_s;
}

} // namespace

bool startsAtLogIn(const Locations &locations)
{
    return QFileInfo::exists(launchAgentFile(locations));
}

Result<> setStartsAtLogIn(const Locations &locations, bool starts)
{
    QFile file(launchAgentFile(locations));
    if (!starts)
        return !file.exists() || file.remove() ? Result<>()
                                               : fileFailure(file.fileName(), file.errorString());

    QByteArray words;
    for (const QString &word :
         QStringList{locations.window(), u"--background"_s} + locations.stateArguments())
        words += "<string>" + word.toHtmlEscaped().toUtf8() + "</string>";
    TRY(makePrivateFolder(parentOf(file.fileName())));
    return writePrivateFile(
        file.fileName(),
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\"><dict>\n"
        "<key>Label</key><string>org.glovebox.Glovebox</string>\n<key>RunAtLoad</key><true/>\n"
        "<key>ProgramArguments</key><array>"
            + words + "</array>\n</dict></plist>\n");
}

// The Notification Centre groups them by itself.
void notifyUser(const Locations &locations, const QString &tool, const QString &text)
{
    if (!Preferences::load(locations).value_or(Preferences()).notifications)
        return;
    QProcess notifier;
    notifier.setProgram(u"/usr/bin/osascript"_s);
    // The texts are arguments, and never a part of the script.
    notifier.setArguments({u"-e"_s, u"on run given"_s, u"-e"_s,
                           u"display notification (item 2 of given) with title (item 1 of given)"_s, u"-e"_s,
                           u"end run"_s, u"--"_s, Tr::tr("Glovebox held back “%1”").arg(tool), text});
    // It may outlive the run, and a client waits until the run's streams are closed.
    notifier.setStandardInputFile(QProcess::nullDevice());
    notifier.setStandardOutputFile(QProcess::nullDevice());
    notifier.setStandardErrorFile(QProcess::nullDevice());
    notifier.startDetached();
}

} // namespace glovebox
