#pragma once

#include "activity/erasure.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDateEdit;

namespace glovebox::gui {

/// Asks whose records to erase, and up to when. It deletes itself when it is closed.
class EraseDialog : public QDialog {
    Q_OBJECT

public:
    EraseDialog(const QStringList &tools, QWidget *parent);

    [[nodiscard]] ErasureScope scope() const;

private:
    QComboBox *m_tool;
    QCheckBox *m_onlyOlder;
    QDateEdit *m_date;
};

} // namespace glovebox::gui
