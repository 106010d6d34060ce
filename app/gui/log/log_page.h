#pragma once

#include "run/run_status.h"

#include <QPlainTextEdit>

namespace glovebox::gui {

/// The end of what a run printed outside the protocol.
class LogPage : public QPlainTextEdit {
    Q_OBJECT

public:
    LogPage();
    /// Null if there is no run.
    void showRun(const RunStatus *run);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void reload();

    QString m_path;
    QString m_text;
};

} // namespace glovebox::gui
