#pragma once

#include "mcp/client.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QScrollArea>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace glovebox::gui {

class SchemaForm;

/// One function: what it says of itself, its arguments, and the result of calling it.
class CallPanel : public QScrollArea {
    Q_OBJECT

public:
    CallPanel(Client *client, const Json &function);

private:
    void callOrCancel();
    void showResult(const Result<Json> &result);

    QPointer<Client> m_client;
    QString m_function;
    std::optional<qint64> m_request;
    QElapsedTimer m_clock;
    SchemaForm *m_form;
    QPushButton *m_call;
    QLabel *m_outcome;
    QPlainTextEdit *m_result;
};

} // namespace glovebox::gui
