#pragma once

#include "run/run_status.h"

#include <QStackedWidget>

namespace glovebox::gui {

class UsageChart;

/// What a run uses, drawn against its limits.
class ResourcesPage : public QStackedWidget {
    Q_OBJECT

public:
    ResourcesPage();
    /// Null if there is no run.
    void showRun(const RunStatus *run);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void createCharts();
    void draw();

    Limits m_limits;
    QList<Sample> m_samples;
    QList<UsageChart *> m_charts;
    UsageChart *m_traffic = nullptr;
};

} // namespace glovebox::gui
