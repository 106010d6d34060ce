#include "gateway/result_note.h"

#include "base/json.h"

namespace glovebox {

QByteArray withNote(const QByteArray &reply, const QString &note)
{
    if (note.isEmpty())
        return reply;
    using enum JsonToken::Kind;
    JsonTokenizer tokens(reply);
    std::array<QByteArray, 3> names; // By depth.
    JsonToken::Kind previous = Open;
    while (const std::optional<JsonToken> token = tokens.next()) {
        if (token->kind == Name && token->depth < std::ssize(names))
            names.at(static_cast<std::size_t>(token->depth)) = token->text().value_or("");
        if (token->kind == Close && token->depth == 2 && reply.at(token->begin) == ']' && names[1] == "result"
            && names[2] == "content") {
            const QByteArray block = toJsonLine({{"type", "text"}, {"text", note}}).trimmed();
            return QByteArray(reply).insert(token->begin, previous == Open ? block : QByteArray(',' + block));
        }
        previous = token->kind;
    }
    return reply;
}

} // namespace glovebox
