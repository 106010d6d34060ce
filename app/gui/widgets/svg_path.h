#pragma once

#include <QPainterPath>

namespace glovebox::gui {

/// The outline that the "d" of an SVG path describes. It knows lines, cubic curves and upright arcs, which
/// are all that our own symbols have.
QPainterPath svgPath(const QString &data);

} // namespace glovebox::gui
