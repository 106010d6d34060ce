#pragma once

#include "run/run_status.h"

#include <QScrollArea>

namespace glovebox::gui {

/// The enforcement report of one run.
class EnforcementPage : public QScrollArea {
    Q_OBJECT

public:
    EnforcementPage();
    /// Null if there is no run.
    void showRun(const RunStatus *run);

private:
    void showNothing();

    QString m_runShown;
};

} // namespace glovebox::gui
