#include "activity/story.h"
#include "activity/event_reader.h"
#include "base/json.h"
#include "base/text.h"
#include "base/units.h"
#include "files/journal.h"
#include "model/run_event.h"
#include "runs/runs.h"
#include <QDateTime>
#include <QFileInfo>

namespace glovebox {
namespace {

using Step = Story::Step;

constexpr qsizetype mostCalls = 1000;
constexpr qsizetype mostOfASort = 2000;

Journal journalOf(const Locations &locations, const RunLog &log)
{
    return {locations, log.tool.isEmpty() ? Journal::ofCommands.toString() : log.tool, log.run};
}

bool isRefusal(const Event &event)
{
    return event.verdict == Event::Verdict::Refused;
}

QString withCount(const QString &first, qsizetype count)
{
    return count == 1 ? first : Tr::tr("%1, and %2 more").arg(first, QString::number(count - 1));
}

/// A call is logged when it ends, and so is a connection. So what belongs to which is found afterwards.
class Teller {
public:
    explicit Teller(Story &story)
        : m_story(story)
    {
    }

    void take(const Event &event, const Json &line)
    {
        m_story.startedAt = m_story.startedAt > 0 ? m_story.startedAt : event.time;
        m_story.lastAt = event.time;
        const QString kind = textAt(line, "kind");
        const qint64 millis = fromJson<qint64>(member(line, "millis")).value_or(0);
        const QString function = textAt(line, "function");
        if (kind == u"start" || kind == u"client")
            m_story.client = textAt(line, kind == u"start" ? "client" : "name");
        if (kind == u"start" || kind == u"wake")
            m_story.limits = fromJson<Limits>(member(line, "limits")).value_or(m_story.limits);

        if (kind == u"end") {
            m_story.ending = event;
        } else if (event.kind == Event::Kind::Call) {
            ++m_story.calls;
            m_calls.append({Step::Kind::Call, event.time - millis, millis, function, event.verdict, {event}});
        } else {
            const bool reached = event.kind == Event::Kind::Connection
                                 && event.verdict == Event::Verdict::Allowed
                                 && textAt(line, "direction") != u"in";
            keep({event, event.time - millis, function, reached ? textAt(line, "host") : QString()});
        }
        if (m_calls.size() > mostCalls)
            m_forgottenUntil = m_calls.takeFirst().events.first().time;
    }

    void conclude(const QList<Change> &changes)
    {
        std::ranges::stable_sort(m_calls, {}, &Step::time);
        for (const Loose &each : std::as_const(m_loose)) {
            // A sandbox that is woken for a call is still start-up.
            const bool isStartUp = each.event.kind == Event::Kind::Run;
            Step &step = isStartUp                        ? m_startUp
                         : each.began <= m_forgottenUntil ? m_between
                                                          : stepAt(each.began, each.function);
            step.events.append(each.event);
            if (const QString host = visibleLine(each.host, 80);
                !host.isEmpty() && !step.hosts.contains(host))
                step.hosts.append(host);
        }
        for (const Change &change : changes)
            (change.time <= m_forgottenUntil ? m_between : stepAt(change.time, change.function))
                .changes.append(change);

        m_startUp.time = m_story.startedAt;
        m_story.steps = QList{m_startUp} + m_calls;
        if (!m_between.events.isEmpty() || !m_between.changes.isEmpty()) {
            m_between.time =
                m_between.events.isEmpty() ? m_between.changes.first().time : m_between.events.first().time;
            m_story.steps.append(m_between);
        }
        for (Step &step : m_story.steps) {
            if (std::ranges::any_of(step.events, isRefusal))
                step.verdict = Event::Verdict::Refused;
        }
    }

private:
    struct Loose {
        Event event;
        qint64 began = 0;
        QString function;
        QString host;
    };

    /// A flood of one sort of event pushes out no other, nor a host or a refusal that is new.
    void keep(const Loose &loose)
    {
        const QString subject = isRefusal(loose.event) ? loose.event.text : loose.host;
        const bool isNew =
            !subject.isEmpty() && m_subjects.size() < mostOfASort && !m_subjects.contains(subject);
        if (isNew)
            m_subjects.insert(subject);
        if (isNew || ++m_kept[loose.event.kind] <= mostOfASort)
            m_loose.append(loose);
        else
            ++m_story.leftOut;
    }

    /// The call of that function that was under way, or else its last, or else any that was under way.
    Step &stepAt(qint64 moment, const QString &function)
    {
        constexpr qint64 rounding = 2;
        constexpr qsizetype mostAtOnce = 64;
        const qsizetype begun =
            std::ranges::upper_bound(m_calls, moment + rounding, {}, &Step::time) - m_calls.begin();
        Step *fitting = nullptr;
        for (qsizetype index = begun - 1; index >= std::max<qsizetype>(begun - mostAtOnce, 0); --index) {
            Step &call = m_calls[index];
            const bool isNamed = call.function == function;
            const bool wasUnderWay = moment <= call.time + call.millis + rounding;
            if (wasUnderWay && (isNamed || function.isEmpty()))
                return call;
            if (isNamed ? !fitting || fitting->function != function : !fitting && wasUnderWay)
                fitting = &call;
        }
        // A call's start is worked out from two clocks, and comes out late if the supervisor was held up.
        if ((!fitting || fitting->function != function) && begun < m_calls.size()
            && m_calls[begun].function == function)
            return m_calls[begun];
        // A command has no calls, and all that it does is its work.
        return fitting                                                           ? *fitting
               : begun == 0 && !m_story.log.tool.isEmpty() && function.isEmpty() ? m_startUp
                                                                                 : m_between;
    }

    Story &m_story;
    Step m_startUp{Step::Kind::StartUp};
    Step m_between{Step::Kind::BetweenCalls};
    QList<Step> m_calls;
    QList<Loose> m_loose;
    QMap<Event::Kind, qsizetype> m_kept;
    QSet<QString> m_subjects;
    qint64 m_forgottenUntil = 0;
};

} // namespace

QString Step::title() const
{
    return kind == Kind::Call      ? visibleLine(function, 64)
           : kind == Kind::StartUp ? Tr::tr("Start-up")
                                   : Tr::tr("Between calls");
}

QString Step::summary(const QString &home) const
{
    QList<Event> refused = events;
    refused.removeIf(std::not_fn(isRefusal));
    QList<Event> files = events;
    files.removeIf([](const Event &event) { return event.kind != Event::Kind::File; });

    QStringList parts;
    if (!changes.isEmpty())
        parts << withCount(changes.first().describe(home), changes.size());
    else if (!files.isEmpty())
        parts << withCount(files.first().text, files.size());
    if (!hosts.isEmpty())
        parts << withCount(Tr::tr("Connected to %1").arg(hosts.first()), hosts.size());
    if (!refused.isEmpty())
        parts << withCount(refused.first().kind == Event::Kind::Refusal
                               ? Tr::tr("Refused: %1").arg(refused.first().text)
                               : refused.first().text,
                           refused.size());
    if (kind == Kind::Call && (parts.isEmpty() || verdict == Event::Verdict::Failed))
        parts << (verdict == Event::Verdict::Allowed
                      ? Tr::tr("Answered in %1").arg(formatAmount(millis, Unit::Millis))
                      : events.first().text);
    return parts.join(u" · ");
}

bool Step::mentions(const QString &text, const QString &home) const
{
    const auto has = [&](const QString &whole) { return whole.contains(text, Qt::CaseInsensitive); };
    return std::ranges::any_of(events, has, &Event::text)
           || std::ranges::any_of(changes, [&](const Change &change) { return has(change.describe(home)); });
}

Story Story::of(const Locations &locations, const RunLog &log)
{
    Story story{log};
    Teller teller(story);
    EventReader(locations.home, log.events(), 0).readNew(std::bind_front(&Teller::take, &teller));
    teller.conclude(journalOf(locations, log).changes().value_or(QList<Change>()));
    return story;
}

QString Story::stampOf(const Locations &locations, const RunLog &log)
{
    return u"%1 %2"_s.arg(QFileInfo(log.events()).size())
        .arg(QFileInfo(journalOf(locations, log).linesPath()).size());
}

QString Story::title() const
{
    return client.isEmpty() ? titleOfTool(log.tool)
                            : Tr::tr("%1, for %2").arg(titleOfTool(log.tool), visibleLine(client, 40));
}

QList<Change> Story::changes() const
{
    QList<Change> all;
    for (const Step &step : steps)
        all += step.changes;
    std::ranges::sort(all, {}, &Change::number);
    return all;
}

qsizetype Story::refusals() const
{
    return std::ranges::count(steps, Event::Verdict::Refused, &Step::verdict);
}

bool Story::isRoutine() const
{
    if (calls > 0 || !changes().isEmpty())
        return false;
    const bool hasFailed = ending && ending->verdict == Event::Verdict::Failed;
    if (log.tool.isEmpty())
        return client == RunRecord::ownJob || (steps.size() == 1 && !hasFailed);
    return RunRecord::isGlovebox(client)
           || (refusals() == 0 && !hasFailed
               && std::ranges::all_of(steps, &QStringList::isEmpty, &Step::hosts));
}

QString Story::summary() const
{
    QStringList hosts;
    for (const Step &step : steps)
        hosts += step.hosts;
    hosts.removeDuplicates();

    QStringList parts{calls > 0 ? Tr::tr("%Ln calls", nullptr, static_cast<int>(calls)) : Tr::tr("No calls")};
    if (const qsizetype files = countOfFiles(changes()); files > 0)
        parts << Tr::tr("changed %Ln files", nullptr, static_cast<int>(files));
    if (!hosts.isEmpty())
        parts << withCount(hosts.first(), hosts.size());
    if (const qsizetype count = refusals(); count > 0)
        parts << Tr::tr("%Ln refusals", nullptr, static_cast<int>(count));
    if (leftOut > 0)
        parts << Tr::tr("further events: %L1").arg(leftOut);
    if (ending && ending->verdict == Event::Verdict::Failed)
        parts << ending->text;
    return parts.join(u" · ");
}

bool Story::mentions(const QString &text, const QString &home) const
{
    return QStringList{log.tool, log.run, client}.join(u'\n').contains(text, Qt::CaseInsensitive)
           || std::ranges::any_of(steps, [&](const Step &step) { return step.mentions(text, home); });
}

QList<RunLog> latestRuns(const Locations &locations, const EventFilter &filter)
{
    std::multimap<qint64, RunLog, std::greater<>> byTime;
    for (const RunLog &log : RunLog::all(locations)) {
        const qint64 time = QFileInfo(log.events()).lastModified().toMSecsSinceEpoch();
        if (time >= filter.since && filter.tool.value_or(log.tool) == log.tool)
            byTime.emplace(time, log);
    }
    QList<RunLog> logs;
    for (const auto &each : byTime)
        logs.append(each.second);
    return logs;
}

} // namespace glovebox
