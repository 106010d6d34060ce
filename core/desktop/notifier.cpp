#include "desktop/notifier.h"
#include "store/preferences.h"
#include <QProcess>

namespace glovebox {

void startNotifier(const Locations &locations, const QString &bus, const QString &tool, const QString &text)
{
    if (!Preferences::load(locations).value_or(Preferences()).notifications)
        return;
    QProcess notifier;
    notifier.setProgram(locations.helper(u"glovebox-notify"_s));
    notifier.setArguments({bus, locations.state + u"/notices"_s, tool, text});
    // It outlives the run, and a client waits until the run's streams are closed.
    notifier.setStandardInputFile(QProcess::nullDevice());
    notifier.setStandardOutputFile(QProcess::nullDevice());
    notifier.setStandardErrorFile(QProcess::nullDevice());
    notifier.startDetached();
}

} // namespace glovebox
