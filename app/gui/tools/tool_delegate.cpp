#include "tools/tool_delegate.h"

#include "models/tools_model.h"

#include <QPainter>

namespace glovebox::gui {
namespace {

constexpr int padding = 10;
constexpr int graphWidth = 60;

void drawGraph(QPainter &painter, const QRectF &box, const RunStatus &run, const QColor &colour)
{
    const QList<Sample> recent = run.samples.mid(std::max<qsizetype>(run.samples.size() - graphWidth, 0));
    QPolygonF line;
    for (double x = box.right() - static_cast<double>(recent.size()); const Sample &sample : recent) {
        const double share = std::min(sample.cpuPercent / static_cast<double>(run.limits.cpuPercent), 1.0);
        line << QPointF(++x, box.bottom() - share * box.height());
    }
    painter.setPen(faded(colour, 0.25));
    painter.drawLine(box.bottomLeft(), box.bottomRight());
    painter.setPen(QPen(colour, 1.5));
    painter.drawPolyline(line);
}

} // namespace

void ToolDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    const ToolsModel::Entry &entry = m_tools.at(index);
    const ToolsModel::State state = m_tools.stateOf(entry);
    const QPalette &palette = option.palette;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state.testFlag(QStyle::State_Selected)) {
        const QColor highlight = palette.color(QPalette::Active, QPalette::Highlight);
        painter->setPen(faded(highlight, option.state.testFlag(QStyle::State_HasFocus) ? 1 : 0.3));
        painter->setBrush(faded(highlight, 0.18));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(4.5, 2.5, -4.5, -2.5), 6, 6);
    }

    QRect line = option.rect.adjusted(padding + 4, padding, -padding - 4, 0);
    line.setHeight(option.fontMetrics.height());
    const auto drawLine = [&](const QString &text, const QColor &colour, bool bold, int reserved = 0) {
        QFont font = option.font;
        font.setBold(bold);
        painter->setFont(font);
        painter->setPen(colour);
        painter->drawText(line, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width() - reserved));
        line.translate(0, line.height());
    };

    const QList<RunWatcher *> runs = m_tools.runs().runningOf(entry.name);
    if (!runs.isEmpty())
        drawGraph(*painter, QRectF(line.right() - graphWidth, line.top(), graphWidth, line.height() - 2),
                  runs.last()->status(), colourOf(Tone::Neutral, palette));
    const QColor secondary = faded(palette.text().color(), 0.7);
    drawLine(entry.name, palette.text().color(), true, runs.isEmpty() ? 0 : graphWidth + padding);
    drawLine(state.text, state.tone == Tone::Neutral ? secondary : colourOf(state.tone, palette), false);
    drawLine(entry.tool ? entry.tool->policy.summary() : QString(), secondary, false);
    painter->restore();
}

QSize ToolDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const
{
    return {graphWidth, 3 * option.fontMetrics.height() + 2 * padding};
}

} // namespace glovebox::gui
