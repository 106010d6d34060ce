#pragma once

#include "store/store.h"

#include <QDialog>

#include <atomic>

class QCheckBox;
class QLabel;
class QLineEdit;
class QProgressBar;

namespace glovebox::gui {

class Banner;

/// Asks where a tool comes from, and installs it.
class AddToolDialog : public QDialog {
    Q_OBJECT

public:
    AddToolDialog(Store store, QWidget *parent);
    ~AddToolDialog() override;
    Q_DISABLE_COPY_MOVE(AddToolDialog)

    /// Cancels an install in progress.
    void reject() override;

signals:
    void installed(const QString &name);

private:
    QLayout *createForm();
    void browse();
    void begin();
    void conclude(const Result<Tool> &result);
    void setBusy(bool busy);

    Store m_store;
    std::shared_ptr<std::atomic<bool>> m_cancelled; ///< Null unless an install is in progress.
    QWidget *m_form;
    QLineEdit *m_source;
    QLineEdit *m_name;
    QCheckBox *m_scripts;
    QProgressBar *m_progress;
    QLabel *m_stage;
    Banner *m_problem;
    QPushButton *m_install = nullptr;
};

} // namespace glovebox::gui
