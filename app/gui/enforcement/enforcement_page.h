#pragma once

#include "runs/run_status.h"

#include <QScrollArea>

namespace glovebox::gui {

/// The enforcement report of one run.
class EnforcementPage : public QScrollArea {
    Q_OBJECT

public:
    EnforcementPage();
    /// Null if there is no run.
    void showRun(const RunStatus *run);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void present();

    QString m_run;
    std::optional<QString> m_runShown;
    Report m_report;
};

} // namespace glovebox::gui
