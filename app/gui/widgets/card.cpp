#include "widgets/card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace glovebox::gui {
namespace {

QLabel *remarkLabel(const Card::Remark &remark)
{
    if (remark.tone == Tone::Neutral)
        return plainLabel(shown(remark.text), TextStyle::Secondary);
    QLabel *label = plainLabel(shown(remark.text));
    QPalette tinted;
    tinted.setColor(QPalette::WindowText, colourOf(remark.tone, label->palette()));
    label->setPalette(tinted);
    return label;
}

} // namespace

Card::Card(const QString &heading, QWidget *parent)
    : QWidget(parent)
    , m_rows(new QVBoxLayout)
{
    auto *headingRow = new QHBoxLayout;
    if (!heading.isEmpty())
        headingRow->addWidget(plainLabel(shown(heading), TextStyle::Heading), 1);
    m_heading = headingRow;
    m_rows->setSpacing(0);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(headingRow);
    column->addLayout(m_rows);
}

void Card::addToHeading(QWidget *widget)
{
    m_heading->addWidget(widget);
}

void Card::addRow(const QString &title, const QList<Remark> &remarks, QWidget *control)
{
    auto *texts = new QVBoxLayout;
    texts->setSpacing(1);
    texts->addWidget(plainLabel(shown(title)));
    for (const Remark &remark : remarks) {
        if (!remark.text.isEmpty())
            texts->addWidget(remarkLabel(remark));
    }
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->setSpacing(12);
    layout->addLayout(texts, 1);
    if (control) {
        if (control->accessibleName().isEmpty())
            control->setAccessibleName(shown(title));
        // On a dark card, a field of the card's own colour cannot be told from it.
        QPalette raised;
        raised.setColor(QPalette::Base, palette().button().color().lighter(110));
        control->setPalette(raised);
        layout->addWidget(control, 0, Qt::AlignVCenter);
    }
    m_rows->addWidget(row);
}

bool Card::isEmpty() const
{
    return m_rows->isEmpty();
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    const QRectF frame = QRectF(m_rows->geometry()).adjusted(0.5, 0.5, -0.5, -0.5);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(faded(palette().text().color(), 0.16));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(frame, 6, 6);
    for (int row = 1; row < m_rows->count(); ++row) {
        const double top = m_rows->itemAt(row)->geometry().top() + 0.5;
        painter.drawLine(QPointF(frame.left(), top), QPointF(frame.right(), top));
    }
}

Badge::Badge(QString text, Tone tone)
    : m_text(std::move(text))
    , m_tone(tone)
{
    setAccessibleName(m_text);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize Badge::sizeHint() const
{
    return fontMetrics().size(Qt::TextSingleLine, m_text) + QSize(20, 6);
}

void Badge::paintEvent(QPaintEvent * /*event*/)
{
    const QColor colour = colourOf(m_tone, palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(faded(colour, 0.6));
    painter.setBrush(faded(colour, 0.12));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), height() / 2.0, height() / 2.0);
    painter.setPen(colour);
    painter.drawText(rect(), Qt::AlignCenter, m_text);
}

} // namespace glovebox::gui
