// glovebox-notify BUS FOLDER TOOL TEXT
//
// Adds a notice to those in FOLDER. The first process to find nobody waiting there waits its turn, and shows
// all that have gathered as one desktop notification. So runs that know nothing of each other share one
// limit. It then stays for the notification's buttons, until that is closed or replaced.

#include "base/files.h"
#include "base/folder_lock.h"
#include "base/json.h"
#include "base/paths.h"
#include "desktop/language.h"

#include "desktop/prompts.h"
#include "notification.h"
#include "store/lifecycle.h"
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

NoticeBoard readBoard(const QString &folder)
{
    return fromJson<NoticeBoard>(readStored(folder + u"/board.json"_s, boardFormat).value_or(Json()))
        .value_or(NoticeBoard());
}

Result<> editBoard(const QString &folder, const std::function<void(NoticeBoard &)> &edit)
{
    TRY_ASSIGN(const FolderLock held, FolderLock::acquire(folder));
    NoticeBoard board = readBoard(folder);
    edit(board);
    return writeStored(folder + u"/board.json"_s, boardFormat, board, Durability::UntilShutdown);
}

Notification::Content contentOf(const NoticeBoard &board)
{
    const bool ofOneTool = board.waiting.size() == 1;
    QStringList lines;
    for (const auto &[tool, texts] : board.waiting.asKeyValueRange()) {
        for (const QString &text : texts)
            lines.append(ofOneTool || tool.isEmpty() ? text : u"%1: %2"_s.arg(tool, text));
    }
    if (const qsizetype more = lines.size() - linesShown; more > 0)
        lines = lines.first(linesShown) << Tr::tr("… and %n more", nullptr, static_cast<int>(more));

    const QString first = board.waiting.firstKey();
    if (first.isEmpty())
        return {Tr::tr("A server runs without a sandbox"), lines, {}, false};
    return {ofOneTool
                ? Tr::tr("Glovebox held back “%1”").arg(first)
                : Tr::tr("Glovebox held back %n tools", nullptr, static_cast<int>(board.waiting.size())),
            lines, ofOneTool ? first : QString()};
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
    const std::unique_ptr<Notification> notification = Notification::create(address);
    qint64 shownAt = 0;
    Notification::Content content;
    TRY(editBoard(folder, [&](NoticeBoard &board) {
        shownAt = QDateTime::currentMSecsSinceEpoch();
        if (!board.waiting.isEmpty()) {
            content = contentOf(board);
            board.shownAs = notification->show(content, board.shownAs);
        }
        board = {.shownAt = shownAt, .shownAs = board.shownAs};
        // Within the edit, so that the next notice finds the turn free.
        turn.reset();
    }));

    const auto isCurrent = [&] { return readBoard(folder).shownAt == shownAt; };
    const Notification::Choice choice = notification->awaitChoice(isCurrent);
    if (choice == Notification::Choice::Nothing || !isCurrent())
        return {};
    // The window then shows what could not be stopped, and has Resume.
    const bool stops = choice == Notification::Choice::StopEverything;
    if (const Result<qsizetype> stopped = stops ? throwKillSwitch(locations) : 0; !stopped)
        notification->show({Tr::tr("Stop Everything"), {describe(stopped.error())}, {}, false}, 0);
    startWindow(locations, {u"--review="_s + (stops ? QString() : content.tool)});
    return {};
}

} // namespace
} // namespace glovebox

int main(int argc, char **argv)
{
    // Qt would take a notice that looks like one of its own options for that.
    int programOnly = 1;
    const auto application = glovebox::Notification::createApplication(programOnly, argv);
    const auto word = [&](int index) { return QString::fromUtf8(argv[index]); };
    return argc == 5 && glovebox::post(word(1), word(2), word(3), word(4)) ? 0 : 1;
}
