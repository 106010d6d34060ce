#pragma once

#include "secrets/json_strings.h"

#include <QSet>

namespace glovebox {

/// What the strings of a tool's message are for, which decides whether they may be changed.
class MessageParts {
public:
    enum class Role : std::uint8_t {
        Fixed,       ///< A program reads it: a key, a schema, code, or a part of the protocol.
        Description, ///< Of what the tool offers, which must not change with the option for personal data.
        Content,
        Structured, ///< Content that the function's output schema describes.
    };

    explicit MessageParts(const QByteArray &message);

    [[nodiscard]] Role roleOf(const JsonPlace &place) const;
    /// For a Structured one: the path from the top of what the schema describes.
    static QByteArrayList withinSchema(const JsonPlace &place) { return place.path.sliced(2); }

private:
    QSet<qsizetype> m_code; ///< The resources that are pages or programs, as JsonPlace::holder.
};

} // namespace glovebox
