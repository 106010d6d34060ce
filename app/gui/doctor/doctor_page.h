#pragma once

#include "doctor/doctor.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QScrollArea;

namespace glovebox::gui {

class Banner;
class PreparationButton;

/// What this machine was shown to enforce. It examines the machine when it is first opened.
class DoctorPage : public QWidget {
    Q_OBJECT

public:
    explicit DoctorPage(Locations locations);

signals:
    void examined(const glovebox::Report &report);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void repairFiles();
    void begin();
    void present(const Diagnosis &diagnosis);
    void conclude(const Diagnosis &diagnosis);

    Locations m_locations;
    std::optional<Diagnosis> m_diagnosis;
    QLabel *m_verdict;
    Banner *m_problem;
    PreparationButton *m_fix;
    PreparationButton *m_undo;
    QPushButton *m_again;
    QPushButton *m_copy;
    QProgressBar *m_progress;
    QScrollArea *m_results;
};

} // namespace glovebox::gui
