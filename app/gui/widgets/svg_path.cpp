#include "widgets/svg_path.h"
#include "base/literals.h"
#include <QLineF>
#include <QRegularExpression>
#include <cmath>

namespace glovebox::gui {
namespace {

/// `values` are the radii, a rotation that is ignored, and whether it is the large arc and runs clockwise.
void addArc(QPainterPath &path, const QList<double> &values, const QPointF &to)
{
    // On the unit circle.
    const QTransform stretch = QTransform::fromScale(values.at(0), values.at(1));
    const QLineF chord = stretch.inverted().map(QLineF(path.currentPosition(), to));
    const bool isClockwise = values.at(4) != 0;
    QLineF inwards = chord.normalVector().translated(chord.center() - chord.p1());
    inwards.setLength(std::sqrt(std::max(1 - std::pow(chord.length() / 2, 2), 0.0))
                      * ((values.at(3) != 0) == isClockwise ? 1 : -1));
    const QLineF first(inwards.p2(), chord.p1());
    const double sweep = first.angleTo(QLineF(inwards.p2(), chord.p2()));
    path.arcTo(stretch.mapRect(QRectF(inwards.p2() - QPointF(1, 1), QSizeF(2, 2))), first.angle(),
               isClockwise ? sweep - 360 : sweep);
}

/// Returns how many of `values` the command took.
qsizetype addSegment(QPainterPath &path, QChar command, const QList<double> &values)
{
    const QPointF here = path.currentPosition();
    const QPointF origin = command.isLower() ? here : QPointF();
    const auto point = [&](qsizetype at) { return origin + QPointF(values.at(at), values.at(at + 1)); };
    switch (command.toLower().unicode()) {
    case u'm':
        path.moveTo(point(0));
        return 2;
    case u'h':
        path.lineTo(origin.x() + values.first(), here.y());
        return 1;
    case u'v':
        path.lineTo(here.x(), origin.y() + values.first());
        return 1;
    case u'c':
        path.cubicTo(point(0), point(2), point(4));
        return 6;
    case u'a':
        addArc(path, values, point(5));
        return 7;
    default:
        path.lineTo(point(0));
        return 2;
    }
}

} // namespace

QPainterPath svgPath(const QString &data)
{
    static const QRegularExpression commands(u"([A-Za-z])([^A-Za-z]*)"_s);
    static const QRegularExpression numbers(uR"(-?(?:\d+\.?\d*|\.\d+))"_s);
    QPainterPath path;
    for (const QRegularExpressionMatch &found : commands.globalMatch(data)) {
        QChar command = found.capturedView(1).front();
        QList<double> values;
        for (const QRegularExpressionMatch &number : numbers.globalMatch(found.captured(2)))
            values.append(number.captured().toDouble());
        if (command.toLower() == u'z')
            path.closeSubpath();
        while (!values.isEmpty()) {
            values.remove(0, addSegment(path, command, values));
            // Further points after a move are lines.
            if (command.toLower() == u'm')
                command = command.isLower() ? u'l' : u'L';
        }
    }
    return path;
}

} // namespace glovebox::gui
