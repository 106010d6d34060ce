#include "secrets/json_strings.h"

#include "base/json.h"

namespace glovebox {

QByteArray rewriteStrings(const QByteArray &json,
                          const std::function<QByteArray(const JsonPlace &, const QByteArray &)> &rewrite)
{
    QByteArray rewritten;
    qsizetype copied = 0;
    JsonPlace place;
    QList<qsizetype> holders;
    JsonTokenizer tokenizer(json);
    while (const std::optional<JsonToken> token = tokenizer.next()) {
        if (token->kind == JsonToken::Kind::Open) {
            place.path.emplace_back();
            holders.append(token->begin);
        } else if (token->kind == JsonToken::Kind::Close) {
            place.path.removeLast();
            holders.removeLast();
        }
        if (!token->spelling.startsWith('"') || place.path.isEmpty())
            continue;

        const std::optional<QByteArray> decoded = token->text();
        const QByteArray text = decoded ? *decoded : token->spelling.sliced(1).chopped(1).toByteArray();
        place.holder = holders.last();
        place.isName = token->kind == JsonToken::Kind::Name;
        if (place.isName)
            place.path.last() = text;
        if (const QByteArray changed = rewrite(place, text); changed != text) {
            rewritten += json.sliced(copied, token->begin - copied)
                         + toJsonLine(QString::fromUtf8(changed)).chopped(1);
            copied = token->end;
        }
    }
    return copied == 0 ? json : rewritten + json.mid(copied);
}

void visitStrings(const QByteArray &json,
                  const std::function<void(const JsonPlace &, const QByteArray &)> &visit)
{
    rewriteStrings(json, [&](const JsonPlace &place, const QByteArray &text) {
        visit(place, text);
        return text;
    });
}

} // namespace glovebox
