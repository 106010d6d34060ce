#pragma once

#include "model/binding.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace glovebox::gui {

/// Asks where a secret may go and, for a new one, for its name and value.
class SecretDialog : public QDialog {
    Q_OBJECT

public:
    /// `key` is empty for a new secret.
    SecretDialog(const QString &key, const Binding &binding, QWidget *parent);

    [[nodiscard]] QString key() const;
    [[nodiscard]] QString value() const;
    [[nodiscard]] Binding binding() const;

private:
    void showConsequence();

    QFormLayout *m_form;
    QLineEdit *m_key;
    QLineEdit *m_value;
    QLineEdit *m_hosts;
    QComboBox *m_slot;
    QLineEdit *m_slotName;
    QLabel *m_consequence;
    QDialogButtonBox *m_buttons;
};

} // namespace glovebox::gui
