#pragma once

#include "base/error.h"

#include <QStringList>

namespace glovebox {

enum class Syntax : std::uint8_t {
    Jsonc, ///< JSON, which may have comments and trailing commas.
    Toml,
};

/// A file with more values than this is refused, as each takes a hundred times the bytes that it is written
/// in.
constexpr qsizetype maxConfigValues = 1'000'000;

/// A value in a configuration file, and where its bytes are.
struct ConfigNode {
    enum class Type : std::uint8_t {
        Object,
        Section, ///< A TOML table without braces. Its members need not stand together.
        Array,
        Text,
        Other,
    };

    Type type = Type::Object;
    QString key;
    QString text; ///< Of a Text; the spelling of an Other.
    qsizetype keyBegin = 0;
    qsizetype begin = 0;
    qsizetype end = 0;
    qsizetype comma = -1;             ///< The one after it, if it has one.
    std::vector<ConfigNode> children; ///< In the order of the file.

    [[nodiscard]] bool hasMembers() const { return type == Type::Object || type == Type::Section; }
    /// Null if there is none. Of two members with one name the last counts, as it does for the clients.
    [[nodiscard]] const ConfigNode *find(const QStringList &path) const;
    /// Empty unless there is a Text.
    [[nodiscard]] QString textAt(const QStringList &path) const;
    /// The end of the last of its members, however deep.
    [[nodiscard]] qsizetype farthestEnd() const;
    /// Whether the two mean the same, whatever lies at `path`.
    [[nodiscard]] bool equalsApartFrom(const ConfigNode &other, const QStringList &path) const;
};

/// Both take UTF-8. `subject` names the text in an error.
Result<ConfigNode> parseJsonWithComments(const QByteArray &text, const QString &subject);
Result<ConfigNode> parseToml(const QByteArray &text, const QString &subject);
Failure syntaxFailure(const QString &subject, qsizetype line, const QString &problem);

} // namespace glovebox
