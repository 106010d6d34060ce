#pragma once

#include <QByteArrayList>

#include <functional>

namespace glovebox {

struct JsonPlace {
    QByteArrayList path;  ///< The members that lead to it; an array's is empty.
    bool isName = false;  ///< It is the last of those, and not its value.
    qsizetype holder = 0; ///< Where the object or array that has it begins.

    /// In a call.
    [[nodiscard]] bool isArgument() const
    {
        return path.size() > 2 && path[0] == "params" && path[1] == "arguments";
    }
};

/// Puts what `rewrite` returns in the place of each string's text. All other bytes stay, and so does a string
/// that is returned unchanged. `json` is a message that the relay has taken, or JSON of our own making.
QByteArray rewriteStrings(const QByteArray &json,
                          const std::function<QByteArray(const JsonPlace &, const QByteArray &)> &rewrite);
void visitStrings(const QByteArray &json,
                  const std::function<void(const JsonPlace &, const QByteArray &)> &visit);

} // namespace glovebox
