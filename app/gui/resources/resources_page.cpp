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

} // namespace

ResourcesPage::ResourcesPage()
{
    addWidget(placeholder(tr("Nothing to draw"), tr("While the tool runs, here or for an AI client, this page shows what it uses.")));
}

void ResourcesPage::showRun(const RunStatus *run)
{
    m_limits = run ? run->limits : Limits();
    m_samples = run ? run->samples.mid(std::max<qsizetype>(run->samples.size() - UsageChart::secondsShown - 2, 0)) : QList<Sample>();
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
    addWidget(area);
}

void ResourcesPage::draw()
{
    if (!m_samples.isEmpty() && m_charts.isEmpty())
        createCharts();
    setCurrentIndex(m_samples.isEmpty() ? 0 : 1);
    for (qsizetype index = 0; index < m_charts.size(); ++index) {
        const Quantity &quantity = quantities.at(static_cast<std::size_t>(index));
        UsageChart::Series series{.limit = m_limits.*findLimitKind(quantity.limitKey)->member};
        for (const Sample &sample : std::as_const(m_samples)) {
            const QPointF point(static_cast<double>(sample.time - m_samples.last().time) / 1000, quantity.of(sample));
            series.points.append(point);
            if (sample.throttled && quantity.limitKey == u"cpu")
                series.marks.append(point);
        }
        m_charts[index]->plot(series);
    }
}

} // namespace glovebox::gui
