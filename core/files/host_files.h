#pragma once

#include "base/error.h"
#include "files/change.h"

/// The files that a journal names. A tool may still be writing among them, so nothing here follows a link.
namespace glovebox::host_files {

journal::State stateOf(const std::string &path);
/// By a time that no program can set. False if nothing is there, and true if that cannot be told.
bool isTouchedAfter(const std::string &path, qint64 millis);
/// Nothing unless it is a file of at most `maxBytes`.
std::optional<QByteArray> contentOf(const std::string &path, qint64 maxBytes);
/// Puts back what was there before the change.
Result<> takeBack(const Change &change);

} // namespace glovebox::host_files
