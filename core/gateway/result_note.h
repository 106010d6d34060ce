#pragma once

#include <QString>

namespace glovebox {

/// The reply to a call, with `note` as a last block of its result's content. Every other byte stays. It is
/// unchanged if the note is empty, or the result has no content.
QByteArray withNote(const QByteArray &reply, const QString &note);

} // namespace glovebox
