#include "changes/changes_page.h"

#include "base/text.h"
#include "model/protected_names.h"
#include "widgets/card.h"
#include "widgets/controls.h"
#include "widgets/diff_view.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QFileInfo>
#include <QLabel>

namespace glovebox::gui {
namespace {

/// More than these would make the window crawl. The command line has them all.
constexpr qsizetype maxCallsShown = 20;
constexpr qsizetype maxRowsOfACall = 12;

bool canUndo(const Change &change)
{
    return !change.undone && change.isKept() && change.after;
}

} // namespace

ChangesPage::ChangesPage(ToolsModel &tools, ToolsModel::Done report)
    : m_tools(tools)
    , m_report(std::move(report))
{
    setObjectName("changes");
    setAccessibleName(tr("Changes to files"));
    connect(&m_refresh, &QTimer::timeout, this, [this] {
        if (!m_isLoading)
            load();
    });
}

void ChangesPage::showTool(const QString &name)
{
    clear();
    m_name = name;
    m_state = {};
    m_diffs.clear();
    if (isVisible())
        load();
}

void ChangesPage::showEvent(QShowEvent * /*event*/)
{
    m_refresh.start(std::chrono::seconds(1));
    load();
}

void ChangesPage::hideEvent(QHideEvent * /*event*/)
{
    m_refresh.stop();
}

Result<std::optional<ChangesPage::State>> ChangesPage::read(const Locations &locations, const QString &tool,
                                                            const QString &knownStamp)
{
    State state{tool, tool};
    for (const Journal &journal : Journal::all(locations, tool))
        state.stamp += u" %1"_s.arg(QFileInfo(journal.linesPath()).size());
    if (state.stamp == knownStamp)
        return std::nullopt;
    TRY_ASSIGN(const History history, History::load(locations, tool));
    for (const Change &change : history.changes()) {
        if (state.calls.isEmpty() || !state.calls.first().first().isOfSameCall(change))
            state.calls.prepend({});
        state.calls.first().append(change);
    }
    state.moreCalls = std::max<qsizetype>(state.calls.size() - maxCallsShown, 0);
    state.calls = state.calls.mid(0, maxCallsShown);
    return state;
}

void ChangesPage::load()
{
    if (m_name.isEmpty())
        return;
    m_isLoading = true;
    inBackground(m_queue, this,
                 std::bind_front(&ChangesPage::read, m_tools.locations(), m_name, m_state.stamp),
                 [this](const Result<std::optional<State>> &state) {
                     m_isLoading = false;
                     if (!state) {
                         m_refresh.stop();
                         m_report(fail(state.error()));
                     } else if (*state && (*state)->tool == m_name) {
                         m_state = **state;
                         draw();
                     }
                 });
}

void ChangesPage::draw()
{
    rebuild([this](QVBoxLayout &column) {
        if (m_state.calls.isEmpty()) {
            column.addWidget(placeholder(tr("No changes to files are recorded."),
                                         canBrokerFiles()
                                             ? tr("What a call creates, changes, renames or deletes in a "
                                                  "granted folder appears here, and can be undone.")
                                             : tr("This system cannot record them.")),
                             1);
        }
        for (const QList<Change> &call : std::as_const(m_state.calls)) {
            column.addWidget(cardOf(call));
            for (const Change &change : call.mid(0, maxRowsOfACall)) {
                if (m_diffs.contains(change.id()))
                    column.addWidget(
                        diffView(m_diffs.value(change.id()), change.describe(m_tools.locations().home)));
            }
        }
        if (m_state.moreCalls > 0)
            column.addWidget(plainLabel(tr("“glovebox changes %1” lists earlier ones too.").arg(m_name),
                                        TextStyle::Secondary));
    });
}

Card *ChangesPage::cardOf(const QList<Change> &call)
{
    const Change &first = call.first();
    const QString time = QLocale().toString(QDateTime::fromMSecsSinceEpoch(first.time), QLocale::ShortFormat);
    auto *card = new Card(
        u"%1 · %2"_s.arg(first.call > 0 ? visibleLine(first.function, 64) : tr("Between calls"), time));
    if (std::ranges::any_of(call, canUndo))
        card->addToHeading(button(u"undoCall-"_s + first.id(), tr("Undo…"), u"undo"_s,
                                  [this, call] { confirmUndo(call, call.first().run); }));
    for (const Change &change : call.mid(0, maxRowsOfACall)) {
        QList<QWidget *> controls;
        const auto isFile = [](const journal::State &state) {
            return state.type == journal::State::Type::File;
        };
        if (change.from.empty() && (isFile(change.before) || isFile(change.after.value_or(change.before))))
            controls << button(u"diff-"_s + change.id(),
                               m_diffs.contains(change.id()) ? tr("Hide Lines") : tr("Show Lines"), {},
                               [this, change] { showDiff(change); });
        if (canUndo(change) && call.size() > 1)
            controls << button(u"undo-"_s + change.id(), tr("Undo…"), {},
                               [this, change] { confirmUndo({change}, {}); });
        card->addRow(change.describe(m_tools.locations().home),
                     {{change.remark(), change.isKept() ? Tone::Neutral : Tone::Caution}},
                     controls.isEmpty() ? nullptr : inRow(controls));
    }
    if (call.size() > maxRowsOfACall)
        card->addRow(tr("Further changes: %1").arg(call.size() - maxRowsOfACall));
    return card;
}

void ChangesPage::showDiff(const Change &change)
{
    const bool wasShown = m_diffs.contains(change.id());
    m_diffs.clear();
    const auto compare = [locations = m_tools.locations(), change] {
        return History::load(locations, change.tool).map([&](const History &history) {
            return history.diffOf(change);
        });
    };
    inBackground(m_queue, this, compare,
                 [this, wasShown, id = change.id()](const Result<QStringList> &lines) {
                     constexpr qsizetype maxLines = 2000;
                     if (!wasShown)
                         m_diffs.insert(id, lines ? lines->mid(0, maxLines)
                                                  : QStringList{u"  "_s + messageOf(lines.error())});
                     draw();
                 });
}

void ChangesPage::confirmUndo(const QList<Change> &changes, const QString &runToOffer)
{
    QSet<QString> ids;
    for (const Change &change : changes)
        ids.insert(change.id());
    QList<Choice> choices{
        {"confirmUndo", runToOffer.isEmpty() ? tr("&Undo") : tr("Undo This &Call"),
         [this, ids] { undo([ids](const Change &each) { return ids.contains(each.id()); }); }}};
    if (!runToOffer.isEmpty())
        choices.append({"confirmUndoRun", tr("Undo Its Whole &Run"), [this, runToOffer] {
                            undo([runToOffer](const Change &each) { return each.run == runToOffer; });
                        }});
    confirm(this, tr("Undo"), tr("Put back what was there before?"),
            tr("What is there now is kept in the journal. A file that has changed since is left alone."),
            choices);
}

void ChangesPage::undo(const std::function<bool(const Change &)> &isChosen)
{
    const auto work = [locations = m_tools.locations(), name = m_name, isChosen]() -> Result<> {
        TRY_ASSIGN(History history, History::load(locations, name));
        QList<Change> chosen = history.changes();
        chosen.removeIf(std::not_fn(isChosen));
        QStringList left;
        for (const History::LeftAlone &each : history.undo(chosen).leftAlone)
            left.append(each.describe(locations.home));
        if (left.isEmpty())
            return {};
        return fail(ErrorCode::Conflict, tr("Changes that were not undone: %1").arg(left.size()),
                    left.mid(0, 5).join(u'\n'));
    };
    inBackground(m_queue, this, work, [this](const Result<> &result) {
        m_report(result);
        load();
    });
}

} // namespace glovebox::gui
