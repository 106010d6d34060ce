#include "functions/call_panel.h"

#include "base/text.h"
#include "base/units.h"
#include "functions/schema_form.h"
#include "mcp/call_result.h"
#include "widgets/look.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace glovebox::gui {

CallPanel::CallPanel(Client *client, const Json &function)
    : m_client(client)
    , m_function(textAt(function, "name"))
    , m_form(new SchemaForm(member(function, "inputSchema")))
    , m_call(new QPushButton(tr("&Call")))
    , m_outcome(plainLabel({}, TextStyle::Secondary))
    , m_result(new QPlainTextEdit)
{
    m_call->setObjectName("call");
    m_result->setObjectName("result");
    m_result->setAccessibleName(tr("Result"));
    m_result->setReadOnly(true);
    m_result->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_result->setPlaceholderText(tr("The result appears here."));
    connect(m_call, &QPushButton::clicked, this, &CallPanel::callOrCancel);
    connect(m_form, &SchemaForm::submitted, this, [this] {
        if (!m_request)
            callOrCancel();
    });

    auto *callRow = new QHBoxLayout;
    callRow->addWidget(m_call);
    callRow->addWidget(m_outcome, 1);
    QVBoxLayout *column = scrollingColumn(this);
    column->addWidget(plainLabel(visibleLine(m_function), TextStyle::Heading));
    column->addWidget(plainLabel(shown(textAt(function, "description"))));
    column->addWidget(m_form);
    column->addLayout(callRow);
    column->addWidget(m_result, 1);
}

void CallPanel::callOrCancel()
{
    if (!m_client)
        return;
    if (m_request) {
        m_client->cancel(*m_request);
        return;
    }
    m_clock.start();
    const Result<Json> arguments = m_form->arguments();
    if (!arguments) {
        showResult(arguments);
        return;
    }
    m_call->setText(tr("&Cancel"));
    m_outcome->setText(tr("Waiting for the tool…"));
    m_request = m_client->call(m_function, *arguments, [self = QPointer(this)](const Result<Json> &result) {
        if (self)
            self->showResult(result);
    });
}

void CallPanel::showResult(const Result<Json> &result)
{
    constexpr qsizetype longest = 100'000;
    m_request.reset();
    m_call->setText(tr("&Call"));
    const QString took = formatAmount(m_clock.elapsed(), Unit::Millis);
    m_outcome->setText(
        (!result || isFailedResult(*result) ? tr("Failed after %1") : tr("Answered in %1")).arg(took));

    const QString text = result ? resultAsText(*result) : describe(result.error());
    m_result->setPlainText(
        visibleText(text.left(longest))
        + (text.size() > longest ? u'\n' + tr("… and more. “glovebox call” prints all of it.") : QString()));
}

} // namespace glovebox::gui
