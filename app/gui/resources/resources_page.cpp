#include "resources/resources_page.h"

#include "model/limits.h"
#include "resources/process_tree.h"
#include "resources/usage_chart.h"
#include "widgets/background.h"
#include "widgets/controls.h"
#include "widgets/look.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace glovebox::gui {
namespace {

struct Quantity {
    QStringView key; ///< That of its limit, if it has one.
    double (*of)(const Sample &);
};

constexpr auto quantities = std::to_array<Quantity>({
    {u"cpu", [](const Sample &sample) { return sample.cpuPercent; }},
    {u"memory", [](const Sample &sample) { return static_cast<double>(sample.memoryBytes); }},
    {u"pids", [](const Sample &sample) { return static_cast<double>(sample.processes); }},
    {u"fds", [](const Sample &sample) { return static_cast<double>(sample.descriptors); }},
    {u"disk", [](const Sample &sample) { return static_cast<double>(sample.diskBytes); }},
    {u"network", [](const Sample &sample) { return static_cast<double>(sample.networkBytes); }},
});

constexpr std::array spansInSeconds{60, 600, 3600};
constexpr int maxPoints = 120;

/// Where there are more samples than points, each point is the highest of its samples: a peak is what ends a
/// run.
void addPoints(UsageChart::Series &series, const QList<Sample> &samples, const Quantity &quantity)
{
    const qint64 now = samples.last().time;
    const qint64 millisPerPoint = qint64{series.seconds} * 1000 / maxPoints;
    qint64 lastSlot = -1;
    for (const Sample &sample : samples) {
        const QPointF point(static_cast<double>(sample.time - now) / 1000, quantity.of(sample));
        if (point.x() < -series.seconds - 2)
            continue;
        const qint64 slot = sample.time / millisPerPoint;
        if (std::exchange(lastSlot, slot) != slot || sample.time == now)
            series.points.append(point);
        series.points.last().setY(std::max(series.points.last().y(), point.y()));
        if (sample.throttled && quantity.key == u"cpu" && point.x() >= -series.seconds
            && !series.marks.endsWith(series.points.last()))
            series.marks.append(series.points.last());
    }
}

QList<double> agesOf(const std::set<qint64> &moments, qint64 nowMillis, int seconds)
{
    QList<double> ages;
    for (auto moment = moments.lower_bound(nowMillis / 1000 - seconds + 1); moment != moments.end();
         ++moment) {
        const double age = std::min(static_cast<double>(*moment * 1000 + 500 - nowMillis) / 1000, 0.0);
        if (ages.isEmpty() || age - ages.last() >= static_cast<double>(seconds) / maxPoints)
            ages.append(age);
    }
    return ages;
}

} // namespace

ResourcesPage::ResourcesPage(Locations locations)
    : m_locations(std::move(locations))
{
    addWidget(
        placeholder(tr("Nothing to draw"),
                    tr("While the tool runs, here or for an AI client, this page shows what it uses.")));
}

void ResourcesPage::showRun(RunWatcher *run)
{
    if (m_run != run) {
        m_run = run;
        m_moments = {};
        m_drawnUntil = 0;
        m_events = run ? std::make_shared<EventReader>(m_locations, run->status().record.tool,
                                                       run->status().record.id)
                       : nullptr;
    }
    if (isVisible())
        refresh();
}

void ResourcesPage::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void ResourcesPage::createCharts()
{
    m_span = new Segments(
        {{u"lastMinute"_s, tr("1 min")}, {u"lastTenMinutes"_s, tr("10 min")}, {u"lastHour"_s, tr("60 min")}});
    connect(m_span, &Segments::changed, this, &ResourcesPage::draw);
    QLabel *legend = plainLabel(tr("▼ call    ✕ refusal    ● throttled    - - limit"), TextStyle::Secondary);
    legend->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_span);
    heading->addWidget(legend, 1);

    auto *grid = new QGridLayout;
    grid->setSpacing(8);
    // Or each chart that is added would lay out and paint those before it again.
    for (int cell = 0; cell < std::ssize(quantities); ++cell) {
        grid->setRowStretch(cell / 2, 1);
        grid->setRowMinimumHeight(cell / 2, 7 * fontMetrics().height());
        grid->setColumnStretch(cell % 2, 1);
    }
    m_processes = new ProcessTree;
    auto *area = new QScrollArea;
    area->setFocusPolicy(Qt::NoFocus);
    QVBoxLayout *column = scrollingColumn(area);
    column->setContentsMargins(14, 6, 14, 14);
    column->setSpacing(6);
    column->addLayout(heading);
    column->addLayout(grid, 1);
    column->addWidget(m_processes);
    addWidget(area);
    addNextChart(*grid);
}

// One at a time, with a pause for the user's input: charts are the slowest widgets to create.
void ResourcesPage::addNextChart(QGridLayout &grid)
{
    QTimer::singleShot(std::chrono::milliseconds(20), this, [this, &grid] {
        const Quantity &quantity = quantities.at(static_cast<std::size_t>(m_charts.size()));
        const LimitKind *kind = findLimitKind(quantity.key);
        auto *chart =
            new UsageChart(kind ? kind->name() : tr("Network, each second"), kind ? kind->unit : Unit::Bytes);
        chart->setObjectName(quantity.key.toString() + u"Chart"_s);
        grid.addWidget(chart, grid.count() / 2, grid.count() % 2);
        m_charts.append(chart);
        draw();
        if (m_charts.size() < std::ssize(quantities))
            addNextChart(grid);
    });
}

void ResourcesPage::refresh()
{
    const bool hasSamples = m_run && !m_run->status().samples.isEmpty();
    if (hasSamples && !m_span)
        createCharts();
    setCurrentIndex(hasSamples ? 1 : 0);
    if (!hasSamples)
        return;
    m_run->askForHistory();
    // A busy run has news many times a second, and a sample once.
    if (const qint64 latest = m_run->status().samples.last().time;
        std::exchange(m_drawnUntil, latest) != latest)
        readMoments();
}

void ResourcesPage::readMoments()
{
    if (std::exchange(m_reading, true))
        return;
    const auto read = [events = m_events] {
        Moments found;
        events->readNew([&](const Event &event, const Json & /*line*/) {
            if (event.verdict == Event::Verdict::Refused || event.kind == Event::Kind::Call)
                (event.verdict == Event::Verdict::Refused ? found.refusals : found.calls)
                    .insert(event.time / 1000);
        });
        return found;
    };
    inBackground(this, read, [this, events = m_events](Moments found) {
        m_reading = false;
        if (events == m_events) {
            m_moments.calls.merge(found.calls);
            m_moments.refusals.merge(found.refusals);
        }
        draw();
    });
}

void ResourcesPage::draw()
{
    if (!m_run || m_run->status().samples.isEmpty())
        return;
    const RunStatus &run = m_run->status();
    const int seconds = spansInSeconds.at(static_cast<std::size_t>(m_span->current()));
    const qint64 now = run.samples.last().time;
    for (std::size_t index = 0; UsageChart * chart : std::as_const(m_charts)) {
        const Quantity &quantity = quantities.at(index++);
        const LimitKind *kind = findLimitKind(quantity.key);
        UsageChart::Series series{.seconds = seconds,
                                  .calls = agesOf(m_moments.calls, now, seconds),
                                  .refusals = agesOf(m_moments.refusals, now, seconds),
                                  .limit = kind ? run.limits.*kind->member : 0};
        addPoints(series, run.samples, quantity);
        chart->plot(series);
    }
    m_processes->showProcesses(run.processes);
}

} // namespace glovebox::gui
