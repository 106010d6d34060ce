// glovebox-notify BUS FOLDER TOOL TEXT
//
// Adds a notice to those in FOLDER. The first process to find nobody waiting there waits its turn, and shows
// all that have gathered as one desktop notification. So runs that know nothing of each other share one
// limit.

#include "base/files.h"
#include "base/folder_lock.h"
#include "base/json.h"
#include "base/paths.h"
#include "desktop/language.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDateTime>
#include <QThread>

namespace glovebox {

/// What the processes share.
struct NoticeBoard {
    QMap<QString, QStringList> waiting; ///< By tool.
    qint64 shownAt = 0;
    unsigned shownAs = 0; ///< The notification that the next one replaces.
};
GLOVEBOX_JSON_FIELDS(NoticeBoard, waiting, shownAt, shownAs)

namespace {

constexpr int boardFormat = 1;
constexpr qint64 gatheringMillis = 1000;
constexpr qint64 quietMillis = 10'000;
constexpr qsizetype linesShown = 4;

Result<> editBoard(const QString &folder, const std::function<void(NoticeBoard &)> &edit)
{
    const QString path = folder + u"/board.json"_s;
    TRY_ASSIGN(const FolderLock held, FolderLock::acquire(folder));
    NoticeBoard board =
        fromJson<NoticeBoard>(readStored(path, boardFormat).value_or(Json())).value_or(NoticeBoard());
    edit(board);
    return writeStored(path, boardFormat, board, Durability::UntilShutdown);
}

QVariant callDesktop(const QDBusConnection &bus, const QString &method, const QVariantList &arguments = {})
{
    constexpr int timeoutMillis = 5000;
    const QString service = u"org.freedesktop.Notifications"_s;
    QDBusMessage call =
        QDBusMessage::createMethodCall(service, u"/org/freedesktop/Notifications"_s, service, method);
    call.setArguments(arguments);
    return bus.call(call, QDBus::Block, timeoutMillis).arguments().value(0);
}

unsigned show(const QDBusConnection &bus, const NoticeBoard &board)
{
    const bool ofOneTool = board.waiting.size() == 1;
    QStringList lines;
    for (const auto &[tool, texts] : board.waiting.asKeyValueRange()) {
        for (const QString &text : texts)
            lines.append(ofOneTool ? text : u"%1: %2"_s.arg(tool, text));
    }
    if (const qsizetype more = lines.size() - linesShown; more > 0)
        lines = lines.first(linesShown) << Tr::tr("… and %n more", nullptr, static_cast<int>(more));
    lines << Tr::tr("Open Glovebox to review this.");

    // The title is plain text everywhere, and the body only where the desktop says so.
    const QString title =
        ofOneTool ? Tr::tr("Glovebox held back “%1”").arg(board.waiting.firstKey())
                  : Tr::tr("Glovebox held back %n tools", nullptr, static_cast<int>(board.waiting.size()));
    const QStringList abilities = callDesktop(bus, u"GetCapabilities"_s).toStringList();
    const QString body = lines.join(u'\n');
    const QString application = u"org.glovebox.Glovebox"_s;
    return callDesktop(
               bus, u"Notify"_s,
               {u"Glovebox"_s, board.shownAs, application, title,
                abilities.isEmpty() || abilities.contains(u"body-markup") ? body.toHtmlEscaped() : body,
                QStringList(), QVariantMap{{u"desktop-entry"_s, application}}, -1})
        .toUInt();
}

Result<> post(const QString &address, const QString &folder, const QString &tool, const QString &text)
{
    TRY(makePrivateFolder(folder + u"/turn"_s));
    std::optional<FolderLock> turn;
    qint64 due = 0;
    TRY(editBoard(folder, [&](NoticeBoard &board) {
        if (QStringList &texts = board.waiting[tool]; !texts.contains(text))
            texts.append(text);
        turn = FolderLock::tryAcquire(folder + u"/turn"_s);
        due = board.shownAt + quietMillis;
    }));
    if (!turn)
        return {};

    const Locations locations = Locations::detect(parentOf(folder));
    Language::chosen(locations).install(locations);
    QThread::msleep(static_cast<unsigned long>(
        std::clamp(due - QDateTime::currentMSecsSinceEpoch(), gatheringMillis, quietMillis)));
    return editBoard(folder, [&](NoticeBoard &board) {
        board = {.shownAt = QDateTime::currentMSecsSinceEpoch(),
                 .shownAs = show(QDBusConnection::connectToBus(address, u"desktop"_s), board)};
        // Within the edit, so that the next notice finds the turn free.
        turn.reset();
    });
}

} // namespace
} // namespace glovebox

int main(int argc, char **argv)
{
    // Qt would take a notice that looks like one of its own options for that.
    int programOnly = 1;
    const QCoreApplication application(programOnly, argv);
    const auto word = [&](int index) { return QString::fromUtf8(argv[index]); };
    return argc == 5 && glovebox::post(word(1), word(2), word(3), word(4)) ? 0 : 1;
}
