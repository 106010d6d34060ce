#include "log/log_page.h"

#include "base/text.h"
#include "run/run_logs.h"

#include <QFontDatabase>
#include <QScrollBar>

namespace glovebox::gui {

LogPage::LogPage()
{
    setObjectName("log");
    setAccessibleName(tr("Log"));
    setReadOnly(true);
    setFrameShape(QFrame::NoFrame);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setPlaceholderText(tr("What the tool prints beside its answers appears here."));
    document()->setDocumentMargin(12);
}

void LogPage::showRun(const RunStatus *run)
{
    m_path = run ? run->outputLog : QString();
    if (isVisible())
        reload();
}

void LogPage::showEvent(QShowEvent *event)
{
    QPlainTextEdit::showEvent(event);
    reload();
}

void LogPage::reload()
{
    constexpr qint64 bytesShown = qint64{64} * 1024;
    const QString text = m_path.isEmpty() ? QString() : OutputLog::tail(m_path, bytesShown);
    if (std::exchange(m_text, text) == text)
        return;
    QScrollBar *bar = verticalScrollBar();
    const int position = bar->value();
    const bool following = position == bar->maximum();
    setPlainText(visibleText(text));
    bar->setValue(following ? bar->maximum() : position);
}

} // namespace glovebox::gui
