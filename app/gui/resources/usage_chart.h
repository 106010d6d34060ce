#pragma once

#include "base/units.h"

#include <QPointF>
#include <QWidget>

class QAreaSeries;
class QCategoryAxis;
class QChart;
class QLabel;
class QLineSeries;
class QScatterSeries;

namespace glovebox::gui {

/// One quantity over the last minute, with its limit as a line. The only place that knows of Qt Charts.
class UsageChart : public QWidget {
    Q_OBJECT

public:
    static constexpr int secondsShown = 60;

    struct Series {
        QList<QPointF> points; ///< Seconds before now, which are negative, and amounts.
        QList<QPointF> marks;  ///< The points at which the run was held back.
        qint64 limit = 0;      ///< Zero if there is none.
    };

    UsageChart(const QString &title, Unit unit);
    void plot(const Series &series);
    [[nodiscard]] const Series &plotted() const { return m_plotted; }

protected:
    void changeEvent(QEvent *event) override;

private:
    void applyPalette();

    Unit m_unit;
    Series m_plotted;
    QLabel *m_reading;
    QChart *m_chart;
    QCategoryAxis *m_time;
    QCategoryAxis *m_amount;
    QLineSeries *m_line;
    QAreaSeries *m_area;
    QLineSeries *m_limit;
    QScatterSeries *m_marks;
};

} // namespace glovebox::gui
