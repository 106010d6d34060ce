#pragma once

#include <QColor>
#include <QIcon>
#include <QPalette>

class QLabel;
class QScrollArea;
class QVBoxLayout;
class QWidget;

namespace glovebox::gui {

enum class Tone : std::uint8_t { Neutral, Good, Caution, Bad };

/// Readable as text on the palette's background, light or dark.
QColor colourOf(Tone tone, const QPalette &palette);
QColor faded(QColor colour, double opacity);
QIcon applicationIcon();

enum class TextStyle : std::uint8_t { Body, Secondary, Strong, Heading, Title };

/// Every label is made here, so that none ever takes its text for markup. It wraps.
QLabel *plainLabel(const QString &text = {}, TextStyle style = TextStyle::Body);
/// For text that somebody else wrote: hidden characters are spelt out, and it is cut to a length that can be
/// read.
QString shown(const QString &text);
/// The same for a menu, tab or button, where "&" marks a shortcut.
QString shownOnButton(const QString &text);

/// Makes `area` scroll a column of widgets, and returns that column.
QVBoxLayout *scrollingColumn(QScrollArea *area);
/// What a page shows while it has nothing else.
QWidget *placeholder(const QString &title, const QString &explanation, QWidget *action = nullptr);

} // namespace glovebox::gui
