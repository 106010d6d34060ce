#include "desktop/session.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/session_bus.h"
#include "desktop/notifier.h"
#include "protocol/limits.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace glovebox {
namespace {

QString autostartFile(const Locations &locations)
{
    return locations.config + u"/autostart/org.glovebox.Glovebox.desktop"_s;
}

/// As one argument of a desktop entry's Exec, which is unescaped twice: as a string, and as a command line.
QString execWord(QString word)
{
    static const QRegularExpression reserved(uR"((["`$\\]))"_s);
    word.replace(reserved, uR"(\\1)"_s)
        .replace(u'\\', uR"(\\)"_s)
        .replace(u'\n', uR"(\n)"_s)
        .replace(u'\r', uR"(\r)"_s);
    return u'"' + word.replace(u'%', u"%%"_s) + u'"';
}

} // namespace

// A desktop's own settings switch an entry off without deleting it.
bool startsAtLogIn(const Locations &locations)
{
    const Result<QByteArray> entry = readFile(autostartFile(locations), mebibyte);
    return entry && !entry->contains("\nHidden=true")
           && !entry->contains("\nX-GNOME-Autostart-enabled=false");
}

Result<> setStartsAtLogIn(const Locations &locations, bool starts)
{
    QFile file(autostartFile(locations));
    if (!starts)
        return !file.exists() || file.remove() ? Result<>()
                                               : fileFailure(file.fileName(), file.errorString());

    QStringList words = QStringList{locations.window(), u"--background"_s} + locations.stateArguments();
    std::ranges::transform(words, words.begin(), execWord);
    TRY(makePrivateFolder(parentOf(file.fileName())));
    return writePrivateFile(
        file.fileName(), "[Desktop Entry]\nType=Application\nName=Glovebox\nIcon=org.glovebox.Glovebox\nExec="
                             + words.join(u' ').toUtf8() + '\n');
}

void notifyUser(const Locations &locations, const QString &tool, const QString &text)
{
    if (const QString bus = sessionBusAddress(locations); !bus.isEmpty())
        startNotifier(locations, bus, tool, text);
}

} // namespace glovebox
