#include "resources/resources_page.h"

#include "policy/limits.h"
#include "resources/usage_chart.h"
#include "widgets/look.h"

#include <QGridLayout>
#include <QScrollArea>

namespace glovebox::gui {
namespace {

struct Quantity {
    QStringView limitKey;
    double (*of)(const Sample &);
};

constexpr auto quantities = std::to_array<Quantity>({
    {u"cpu", [](const Sample &sample) { return sample.cpuPercent; }},
    {u"memory", [](const Sample &sample) { return static_cast<double>(sample.memoryBytes); }},
    {u"pids", [](const Sample &sample) { return static_cast<double>(sample.processes); }},
    {u"fds", [](const Sample &sample) { return static_cast<double>(sample.descriptors); }},
    {u"disk", [](const Sample &sample) { return static_cast<double>(sample.diskBytes); }},
});

constexpr Quantity traffic{{}, [](const Sample &sample) { return static_cast<double>(sample.networkBytes); }};

UsageChart::Series seriesOf(const QList<Sample> &samples, const Quantity &quantity, qint64 limit)
{
    UsageChart::Series series{.limit = limit};
    for (const Sample &sample : samples) {
        series.points.append(
            {static_cast<double>(sample.time - samples.last().time) / 1000, quantity.of(sample)});
        if (sample.throttled && quantity.limitKey == u"cpu")
            series.marks.append(series.points.last());
    }
    return series;
}

} // namespace

ResourcesPage::ResourcesPage()
{
    addWidget(
        placeholder(tr("Nothing to draw"),
                    tr("While the tool runs, here or for an AI client, this page shows what it uses.")));
}

void ResourcesPage::showRun(const RunStatus *run)
{
    m_limits = run ? run->limits : Limits();
    m_samples =
        run ? run->samples.mid(std::max<qsizetype>(run->samples.size() - UsageChart::secondsShown - 2, 0))
            : QList<Sample>();
    if (isVisible())
        draw();
}

void ResourcesPage::showEvent(QShowEvent * /*event*/)
{
    draw();
}

// Not before they are needed: charts are the slowest widgets to create.
void ResourcesPage::createCharts()
{
    auto *area = new QScrollArea;
    auto *grid = new QGridLayout;
    grid->setSpacing(12);
    scrollingColumn(area)->addLayout(grid);
    for (int index = 0; const Quantity &quantity : quantities) {
        const LimitKind &kind = *findLimitKind(quantity.limitKey);
        auto *chart = m_charts.emplace_back(new UsageChart(kind.name(), kind.unit));
        chart->setObjectName(kind.key.toString() + u"Chart"_s);
        grid->addWidget(chart, index / 2, index % 2);
        grid->setColumnStretch(index++ % 2, 1);
    }
    m_traffic = new UsageChart(tr("Network traffic a second"), Unit::Bytes);
    m_traffic->setObjectName("networkChart");
    grid->addWidget(m_traffic, static_cast<int>(quantities.size()) / 2, quantities.size() % 2);
    addWidget(area);
}

void ResourcesPage::draw()
{
    if (!m_samples.isEmpty() && m_charts.isEmpty())
        createCharts();
    setCurrentIndex(m_samples.isEmpty() ? 0 : 1);
    for (qsizetype index = 0; index < m_charts.size(); ++index) {
        const Quantity &quantity = quantities.at(static_cast<std::size_t>(index));
        m_charts[index]->plot(
            seriesOf(m_samples, quantity, m_limits.*findLimitKind(quantity.limitKey)->member));
    }
    if (m_traffic)
        m_traffic->plot(seriesOf(m_samples, traffic, 0));
}

} // namespace glovebox::gui
