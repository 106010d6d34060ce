#pragma once

#include "base/literals.h"

#include <QString>

namespace glovebox {

/// Spells out control, invisible and direction-changing characters as <U+202E>, so that a stranger's text can
/// neither steer a terminal nor hide anything. Line ends and tabs stay.
QString visibleText(QStringView text);

/// Like visibleText(), on one line and cut to about `maxLength` characters.
QString visibleLine(QStringView text, qsizetype maxLength = 200);

bool hasHiddenCharacters(QStringView text);

/// The text as one word of a POSIX shell, for a command that a message suggests.
QString shellWord(const QString &text);

} // namespace glovebox
