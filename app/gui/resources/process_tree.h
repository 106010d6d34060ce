#pragma once

#include "runs/sample.h"

#include <QTreeWidget>

namespace glovebox::gui {

/// A run's processes, each beneath the one that started it.
class ProcessTree : public QTreeWidget {
    Q_OBJECT

public:
    ProcessTree();

    void showProcesses(QList<ProcessSample> processes);

private:
    QList<ProcessSample> m_shown;
};

} // namespace glovebox::gui
