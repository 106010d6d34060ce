#include "widgets/diff_view.h"

#include "base/literals.h"

#include "widgets/look.h"

#include <QPlainTextEdit>
#include <QSyntaxHighlighter>

namespace glovebox::gui {
namespace {

class SignHighlighter : public QSyntaxHighlighter {
public:
    explicit SignHighlighter(QPlainTextEdit &view)
        : QSyntaxHighlighter(view.document())
        , m_view(view)
    {
        view.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::PaletteChange)
            rehighlight();
        return false;
    }

    void highlightBlock(const QString &line) override
    {
        if (line.startsWith(u'+') || line.startsWith(u'-'))
            setFormat(0, static_cast<int>(line.size()),
                      colourOf(line.startsWith(u'+') ? Tone::Good : Tone::Bad, m_view.palette()));
    }

private:
    QPlainTextEdit &m_view;
};

} // namespace

QWidget *diffView(const QStringList &lines, const QString &accessibleName)
{
    constexpr qsizetype usualColumns = 64;
    constexpr qsizetype mostRows = 22;
    QPlainTextEdit *view = plainTextView(u"diff"_s, accessibleName);
    // Wrapped, so that nothing can hide beyond the edge.
    view->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    view->setPlainText(lines.join(u'\n'));
    new SignHighlighter(*view);
    qsizetype rows = 1;
    for (const QString &line : lines)
        rows += 1 + line.size() / usualColumns;
    view->setFixedHeight(static_cast<int>(std::min(rows, mostRows)) * view->fontMetrics().lineSpacing() + 4);
    return view;
}

} // namespace glovebox::gui
