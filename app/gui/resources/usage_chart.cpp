#include "resources/usage_chart.h"

#include "widgets/look.h"

#include <QAreaSeries>
#include <QBoxLayout>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLabel>
#include <QLineSeries>
#include <QScatterSeries>

namespace glovebox::gui {

UsageChart::UsageChart(const QString &title, Unit unit)
    : m_unit(unit)
    , m_reading(plainLabel())
    , m_chart(new QChart)
    , m_time(new QCategoryAxis)
    , m_amount(new QCategoryAxis)
    , m_line(new QLineSeries(this))
    , m_area(new QAreaSeries(m_line))
    , m_limit(new QLineSeries)
    , m_marks(new QScatterSeries)
{
    setAccessibleName(title);
    m_chart->legend()->hide();
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setMargins({4, 4, 18, 0});
    m_chart->setBackgroundRoundness(6);
    m_time->setStartValue(-secondsShown - 1);
    m_time->append(tr("1 min ago"), -secondsShown);
    m_time->append(tr("30 s"), -secondsShown / 2.0);
    m_time->append(tr("now"), 0);
    m_time->setRange(-secondsShown, 0);
    m_amount->setStartValue(-1);
    m_chart->addAxis(m_time, Qt::AlignBottom);
    m_chart->addAxis(m_amount, Qt::AlignLeft);
    for (QCategoryAxis *axis : {m_time, m_amount}) {
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setTruncateLabels(false);
        axis->setLineVisible(false);
    }
    for (QAbstractSeries *series : std::initializer_list<QAbstractSeries *>{m_area, m_limit, m_marks}) {
        m_chart->addSeries(series);
        series->attachAxis(m_time);
        series->attachAxis(m_amount);
    }
    m_marks->setMarkerSize(7);

    auto *view = new QChartView(m_chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFocusPolicy(Qt::NoFocus);
    view->setMinimumHeight(140);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_reading->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *heading = new QHBoxLayout;
    heading->addWidget(plainLabel(title, TextStyle::Strong), 1);
    heading->addWidget(m_reading, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(view, 1);
    applyPalette();
}

void UsageChart::plot(const Series &series)
{
    m_plotted = series;
    const auto limit = static_cast<double>(series.limit);
    double highest = std::max(limit, 1.0);
    for (const QPointF &point : series.points)
        highest = std::max(highest, point.y());

    // Qt Charts takes labels as HTML. These are ours, and only numbers.
    for (const QString &label : m_amount->categoriesLabels())
        m_amount->remove(label);
    const double named = series.limit > 0 ? limit : highest;
    m_amount->append(u"0"_s, 0);
    m_amount->append(formatAmount(std::llround(named), m_unit), named);
    m_amount->setRange(0, highest * 1.1);
    m_line->replace(series.points);
    m_marks->replace(series.marks);
    m_limit->replace(series.limit > 0 ? QList<QPointF>{{-secondsShown, limit}, {0, limit}}
                                      : QList<QPointF>());

    QString reading =
        formatAmount(series.points.isEmpty() ? 0 : std::llround(series.points.last().y()), m_unit);
    if (series.limit > 0)
        reading = tr("%1 of %2").arg(reading, formatAmount(series.limit, m_unit));
    m_reading->setText(series.marks.isEmpty() ? reading : tr("%1 · dots: throttled").arg(reading));
    setAccessibleDescription(m_reading->text());
}

void UsageChart::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        applyPalette();
}

void UsageChart::applyPalette()
{
    const QColor text = palette().text().color();
    const QColor accent = colourOf(Tone::Neutral, palette());
    m_chart->setBackgroundBrush(palette().base());
    m_chart->setBackgroundPen(faded(text, 0.16));
    for (QCategoryAxis *axis : {m_time, m_amount}) {
        axis->setLabelsColor(faded(text, 0.7));
        axis->setGridLineColor(faded(text, 0.12));
    }
    m_area->setPen(QPen(accent, 1.5));
    m_area->setBrush(faded(accent, 0.2));
    m_limit->setPen(QPen(colourOf(Tone::Bad, palette()), 1.2, Qt::DashLine));
    m_marks->setPen(QPen(Qt::transparent));
    m_marks->setBrush(colourOf(Tone::Caution, palette()));
}

} // namespace glovebox::gui
