#include "widgets/look.h"

#include "base/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

static void loadIcons()
{
    Q_INIT_RESOURCE(icons); // Works only outside any namespace.
}

namespace glovebox::gui {

QColor colourOf(Tone tone, const QPalette &palette)
{
    const bool dark = palette.window().color().lightness() < palette.windowText().color().lightness();
    switch (tone) {
    case Tone::Good:
        return dark ? 0x5fd08a : 0x1b7a43;
    case Tone::Caution:
        return dark ? 0xf2b74f : 0x8f5a00;
    case Tone::Bad:
        return dark ? 0xff8585 : 0xb3261e;
    case Tone::Neutral:
        break;
    }
    return dark ? 0x6cc3e8 : 0x1f6f8b;
}

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QIcon applicationIcon()
{
    loadIcons();
    return QIcon(u":/icons/glovebox.svg"_s);
}

QLabel *plainLabel(const QString &text, TextStyle style)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // Or one long word would widen the window.
    label->setMinimumWidth(1);

    QFont font = label->font();
    font.setBold(style != TextStyle::Body && style != TextStyle::Secondary);
    font.setPointSizeF(font.pointSizeF()
                       * (style == TextStyle::Title     ? 1.5
                          : style == TextStyle::Heading ? 1.1
                                                        : 1));
    label->setFont(font);
    if (style == TextStyle::Secondary)
        label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QString shown(const QString &text)
{
    constexpr qsizetype longest = 2000;
    return text.size() > longest ? visibleText(QStringView(text).first(longest)) + u'…' : visibleText(text);
}

QString shownOnButton(const QString &text)
{
    constexpr qsizetype longest = 80;
    return visibleLine(text, longest).replace(u'&', u"&&"_s);
}

QVBoxLayout *scrollingColumn(QScrollArea *area)
{
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(16, 12, 16, 16);
    column->setSpacing(12);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    // The old content may be what asked for the new, from one of its own signals.
    if (QWidget *old = area->takeWidget())
        old->deleteLater();
    area->setWidget(content);
    return column;
}

QWidget *placeholder(const QString &title, const QString &explanation, QWidget *action)
{
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins(48, 24, 48, 24);
    column->setSpacing(10);
    column->addStretch(2);
    for (QLabel *label :
         {plainLabel(title, TextStyle::Title), plainLabel(explanation, TextStyle::Secondary)}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    if (action)
        column->addWidget(action, 0, Qt::AlignCenter);
    column->addStretch(3);
    return page;
}

} // namespace glovebox::gui
