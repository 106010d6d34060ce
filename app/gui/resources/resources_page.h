#pragma once

#include "activity/event_reader.h"
#include "runs/run_watcher.h"

#include <QStackedWidget>

#include <set>

class QGridLayout;

namespace glovebox::gui {

class ProcessTree;
class Segments;
class UsageChart;

/// What a run uses, drawn against its limits.
class ResourcesPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit ResourcesPage(Locations locations);

    /// Also when there is news of it. Null if there is no run.
    void showRun(RunWatcher *run);

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// The seconds since 1970 in which something happened.
    struct Moments {
        std::set<qint64> calls;
        std::set<qint64> refusals;
    };

    void createCharts();
    void addNextChart(QGridLayout &grid);
    void refresh();
    void readMoments();
    void draw();

    Locations m_locations;
    QPointer<RunWatcher> m_run;
    qint64 m_drawnUntil = 0;
    std::shared_ptr<EventReader> m_events;
    bool m_reading = false;
    Moments m_moments;
    Segments *m_span = nullptr;
    QList<UsageChart *> m_charts;
    ProcessTree *m_processes = nullptr;
};

} // namespace glovebox::gui
