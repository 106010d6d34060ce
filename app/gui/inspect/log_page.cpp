#include "inspect/log_page.h"

#include "base/text.h"
#include "runs/output_log.h"
#include "widgets/background.h"
#include "widgets/look.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace glovebox::gui {

LogPage::LogPage()
    : m_view(plainTextView(u"log"_s, tr("Log")))
{
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setPlaceholderText(tr("What the tool prints beside its answers appears here."));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_view);
}

void LogPage::showLog(const QString &path)
{
    m_path = path;
    if (isVisible())
        reload();
}

void LogPage::showEvent(QShowEvent * /*event*/)
{
    reload();
}

void LogPage::reload()
{
    constexpr qint64 bytesShown = qint64{32} * 1024;
    if (std::exchange(m_reading, true))
        return;
    inBackground(
        this,
        [path = m_path] {
            return path.isEmpty() ? QString() : visibleText(OutputLog::tail(path, bytesShown));
        },
        [this, path = m_path](const QString &text) {
            m_reading = false;
            if (path == m_path)
                present(text);
            else
                reload();
        });
}

void LogPage::present(const QString &text)
{
    if (std::exchange(m_text, text) == text)
        return;
    QScrollBar *bar = m_view->verticalScrollBar();
    const int position = bar->value();
    const bool following = position == bar->maximum();
    m_view->setPlainText(text);
    bar->setValue(following ? bar->maximum() : position);
}

} // namespace glovebox::gui
