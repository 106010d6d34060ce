#include "files/history.h"

#include "base/files.h"
#include "base/line_diff.h"
#include "base/paths.h"
#include "base/text.h"
#include "files/host_files.h"

#include "base/units.h"
#include <QFileInfo>
#include <ranges>

namespace glovebox {
namespace {

constexpr qint64 largestCompared = qint64{2} << 20;

std::optional<QByteArray> contentBefore(const Change &change)
{
    if (change.before.type != journal::State::Type::File)
        return QByteArray();
    const Result<QByteArray> content = readFile(change.copy, largestCompared);
    return content ? std::optional(*content) : std::nullopt;
}

QString textOf(const QByteArray &content, bool dropsLastLineEnd)
{
    return QString::fromUtf8(dropsLastLineEnd && content.endsWith('\n') ? content.chopped(1) : content);
}

QString folderOfReplaced(const Locations &locations, const Change &change)
{
    return Journal(locations, change.tool, change.run).folder() + u"/undone"_s;
}

/// Whether nothing has touched it since an undo that was cut short.
bool isHalfRestored(const Change &change)
{
    constexpr qint64 longestRestoring = 60'000;
    return change.undoBegunAt > 0
           && !host_files::isTouchedAfter(change.path, change.undoBegunAt + longestRestoring);
}

/// An undo may have been cut short before its last line, and a rename may have been recorded and never done.
bool isAlreadyBack(const Change &change, const journal::State &found)
{
    using enum journal::State::Type;
    if (change.action != Change::Action::Renamed)
        return change.action == Change::Action::Created && found.type == Absent;
    // One folder cannot be told from another.
    const journal::State moved = change.after.value_or(journal::State());
    return host_files::stateOf(change.from) == moved && (moved.type != Folder || change.undoBegunAt > 0);
}

/// So that a file which a kill or a full disk leaves half restored does not pass for the user's work.
Result<> takeBackOnRecord(const Change &change, const journal::State &found, const Journal &journal)
{
    // To delete is one step, and may be what makes room for a line.
    if (change.action == Change::Action::Created)
        return host_files::takeBack(change);
    TRY(journal.append({.number = change.number, .after = change.after, .undoing = currentMillis()}));
    const Result<> taken = host_files::takeBack(change);
    if (!taken && change.undoBegunAt == 0 && host_files::stateOf(change.path) == found)
        static_cast<void>(journal.append({.number = change.number, .undoing = 0}));
    return taken;
}

} // namespace

QString History::Undone::aboutCopies(const QString &home) const
{
    return keptIn.isEmpty() ? QString()
                            : Tr::tr("What this replaced is kept in %1")
                                  .arg(visibleLine(abbreviatedPath(keptIn, home), 400));
}

QString History::LeftAlone::describe(const QString &home) const
{
    return change.action == Change::Action::Unrecorded
               ? change.describe(home)
               : Tr::tr("Left alone: %1. %2").arg(shownPath(change.path, home), why);
}

Result<History> History::load(const Locations &locations, const QString &tool)
{
    History history;
    history.m_locations = locations;
    TRY_ASSIGN(history.m_changes, Journal::changesOf(locations, tool));
    for (const Change &change : std::as_const(history.m_changes)) {
        if (change.undone)
            history.m_restored.emplace(change.undone->modified, std::pair(*change.undone, change.before));
    }
    // The broker cannot tell who wrote to a file that the tool holds open, but an undoing is known.
    history.m_changes.removeIf([&](const Change &change) {
        const journal::State after = change.after ? *change.after : host_files::stateOf(change.path);
        const auto [first, last] = history.m_restored.equal_range(after.modified);
        return change.wasOpened && !change.undone && after.type == journal::State::Type::File
               && change.before.type == after.type && change.before.modified < after.modified
               && std::any_of(first, last, [&](const auto &each) { return each.second.first == after; });
    });
    for (qsizetype index = 0; const Change &change : std::as_const(history.m_changes))
        history.m_byPath.emplace(change.path, index++);
    return history;
}

QList<Change> History::ofLastCall() const
{
    QList<Change> left = m_changes;
    left.removeIf(
        [](const Change &change) { return change.undone || change.action == Change::Action::Unrecorded; });
    // What a tool does between calls comes into question only where it has changed nothing in one.
    const auto inCall =
        std::find_if(left.crbegin(), left.crend(), [](const Change &each) { return each.call > 0; });
    if (!left.isEmpty())
        left.removeIf([last = inCall == left.crend() ? left.constLast() : *inCall](const Change &each) {
            return !each.isOfSameCall(last);
        });
    return left;
}

bool History::standsFor(const journal::State &state, const journal::State &earlier, int depth) const
{
    constexpr int mostUndoings = 100;
    if (state == earlier || state.type != journal::State::Type::File || depth > mostUndoings)
        return state == earlier;
    const auto [first, last] = m_restored.equal_range(state.modified);
    return std::any_of(first, last, [&](const auto &each) {
        const auto &[restored, original] = each.second;
        return restored == state
               && (original == earlier
                   || (original.modified < state.modified && standsFor(original, earlier, depth + 1)));
    });
}

std::optional<QByteArray> History::contentAfter(const Change &change) const
{
    const journal::State now = host_files::stateOf(change.path);
    const journal::State after = change.after.value_or(now);
    if (after.type != journal::State::Type::File)
        return QByteArray();
    const auto [first, last] = m_byPath.equal_range(change.path);
    for (const auto &[path, index] : std::ranges::subrange(first, last)) {
        const Change &later = m_changes.at(index);
        if (later.id() != change.id() && later.time >= change.time && standsFor(later.before, after))
            return contentBefore(later);
    }
    return standsFor(now, after) ? host_files::contentOf(change.path, largestCompared) : std::nullopt;
}

QStringList History::diffOf(const Change &change) const
{
    using enum journal::State::Type;
    if (change.action == Change::Action::Renamed || change.action == Change::Action::Unrecorded
        || (change.before.type != File && change.after && change.after->type != File))
        return {};
    const auto because = [](const QString &why) { return QStringList{u"  "_s + why}; };
    if (change.before.size > largestCompared || (change.after && change.after->size > largestCompared))
        return because(Tr::tr("It is too large to compare."));
    const std::optional<QByteArray> before = contentBefore(change);
    const std::optional<QByteArray> after = contentAfter(change);
    if (!before || !after)
        return because(before ? Tr::tr("What the tool wrote is no longer there.")
                              : Tr::tr("No copy was kept"));
    if (*before == *after)
        return change.action == Change::Action::Changed ? because(Tr::tr("Its content is the same."))
                                                        : QStringList();
    if (before->contains('\0') || after->contains('\0'))
        return because(Tr::tr("It is not text."));
    const auto endsPlainly = [](const QByteArray &content) {
        return content.isEmpty() || content.endsWith('\n');
    };
    const bool bothDo = endsPlainly(*before) && endsPlainly(*after);
    return lineDiff(textOf(*before, bothDo), textOf(*after, bothDo));
}

History::Undone History::undo(QList<Change> changes)
{
    changes.removeIf([](const Change &change) { return change.undone.has_value(); });
    std::ranges::sort(changes, std::greater(), &Change::number);
    Undone result;
    for (const Change &change : std::as_const(changes)) {
        if (const Result<> undone = undo(change))
            result.changes.append(change);
        else
            result.leftAlone.append({change, messageOf(undone.error())});
    }
    if (!result.changes.isEmpty() && QFileInfo::exists(folderOfReplaced(m_locations, result.changes.first())))
        result.keptIn = folderOfReplaced(m_locations, result.changes.first());
    return result;
}

/// The user may have saved the file while the tool had it open, and nothing tells their work from the tool's.
Result<> History::keepWhatUndoReplaces(const Change &change) const
{
    constexpr qint64 largestKept = qint64{256} << 20;
    const std::optional<QByteArray> content = change.action == Change::Action::Renamed
                                                  ? std::nullopt
                                                  : host_files::contentOf(change.path, largestKept);
    if (!content || content->isEmpty())
        return {};
    const QString folder = folderOfReplaced(m_locations, change);
    TRY(makePrivateFolder(folder));
    QString path =
        u"%1/%2-%3"_s.arg(folder, QString::number(change.number), nameOf(toQString(change.path)).right(50));
    // An undo that was cut short has kept its own.
    while (QFileInfo::exists(path))
        path += u'~';
    return writePrivateFile(path, *content);
}

Result<> History::undo(const Change &change)
{
    const auto leave = [](const QString &why) { return fail(ErrorCode::Conflict, why, {}); };
    if (!change.isKept())
        return leave(Tr::tr("No copy was kept"));
    if (!change.after)
        return leave(
            change.before.type == journal::State::Type::File
                ? Tr::tr("The tool has not finished with it. Its earlier content is in %1").arg(change.copy)
                : Tr::tr("The tool has not finished with it"));
    const bool isRename = change.action == Change::Action::Renamed;
    const journal::State found = host_files::stateOf(change.path);
    const bool isAsLeft = standsFor(found, *change.after);
    if (isAsLeft || !isAlreadyBack(change, found)) {
        if (!isAsLeft && (isRename || !isHalfRestored(change)))
            return leave(change.copy.isEmpty()
                             ? Tr::tr("It has changed since")
                             : Tr::tr("It has changed since. Its earlier content is in %1").arg(change.copy));
        TRY(keepWhatUndoReplaces(change));
        TRY(takeBackOnRecord(change, found, Journal(m_locations, change.tool, change.run)));
    }
    const journal::State now = isRename ? journal::State() : host_files::stateOf(change.path);
    m_restored.emplace(now.modified, std::pair(now, change.before));
    return Journal(m_locations, change.tool, change.run).append({.number = change.number, .undone = now});
}

} // namespace glovebox
