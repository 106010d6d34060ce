#include "secrets/json_strings.h"

#include "base/json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace glovebox {
namespace {

qsizetype closingQuote(const QByteArray &json, qsizetype opening)
{
    qsizetype at = opening + 1;
    while (at < json.size() && json.at(at) != '"')
        at += json.at(at) == '\\' ? 2 : 1;
    return std::min(at, json.size());
}

bool isFollowedByColon(const QByteArray &json, qsizetype at)
{
    ++at;
    while (at < json.size() && QChar::isSpace(static_cast<uchar>(json.at(at))))
        ++at;
    return at < json.size() && json.at(at) == ':';
}

/// Qt's parser, because it takes half of a surrogate pair.
QByteArray unescaped(QByteArrayView written)
{
    if (!written.contains('\\'))
        return written.toByteArray();
    const QJsonDocument parsed = QJsonDocument::fromJson("[\"" + QString::fromUtf8(written).toUtf8() + "\"]");
    return parsed.isArray() ? parsed.array().first().toString().toUtf8() : written.toByteArray();
}

} // namespace

QByteArray rewriteStrings(const QByteArray &json,
                          const std::function<QByteArray(const JsonPlace &, const QByteArray &)> &rewrite)
{
    QByteArray rewritten;
    qsizetype copied = 0;
    JsonPlace place;
    QList<qsizetype> holders;
    for (qsizetype at = 0; at < json.size(); ++at) {
        const char c = json.at(at);
        if (c == '{' || c == '[') {
            place.path.emplace_back();
            holders.append(at);
        } else if ((c == '}' || c == ']') && !place.path.isEmpty()) {
            place.path.removeLast();
            holders.removeLast();
        }
        if (c != '"' || place.path.isEmpty())
            continue;

        const qsizetype opening = std::exchange(at, closingQuote(json, at));
        const QByteArray text = unescaped(QByteArrayView(json).sliced(opening + 1, at - opening - 1));
        place.holder = holders.last();
        place.isName = isFollowedByColon(json, at);
        if (place.isName)
            place.path.last() = text;
        if (const QByteArray changed = rewrite(place, text); changed != text) {
            rewritten +=
                json.sliced(copied, opening - copied) + toJsonLine(QString::fromUtf8(changed)).chopped(1);
            copied = at + 1;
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
