#include "base/json_tokenizer.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace glovebox {
namespace {

/// Not the ' / and # at which a lenient parser would begin a string or a comment, and see other members.
bool isOfLiteral(char c)
{
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '-' || c == '+'
           || c == '.';
}

} // namespace

std::optional<QByteArray> JsonToken::text() const
{
    if (spelling.size() != end - begin)
        return std::nullopt;
    if (!spelling.contains('\\'))
        return spelling.sliced(1, spelling.size() - 2).toByteArray();
    // Qt's parser, because JavaScript writes halves of surrogate pairs, which the other one rejects.
    const QJsonValue value =
        QJsonDocument::fromJson('[' + QString::fromUtf8(spelling).toUtf8() + ']').array().at(0);
    return value.isString() ? std::optional(value.toString().toUtf8()) : std::nullopt;
}

JsonTokenizer::JsonTokenizer(QByteArrayView wholeText, Dialect dialect)
    : m_rest(wholeText)
    , m_dialect(dialect)
    , m_isWhole(true)
{
}

std::optional<JsonToken> JsonTokenizer::next()
{
    while (!m_rest.isEmpty() && !m_hasFault) {
        const std::optional<JsonToken> token = m_unfinished ? continueToken() : beginToken(m_rest.front());
        const bool isBracket =
            token && (token->kind == JsonToken::Kind::Open || token->kind == JsonToken::Kind::Close);
        if (token && token->depth + (isBracket ? 1 : 0) <= maxJsonDepth)
            return token;
    }
    return std::nullopt;
}

std::optional<JsonToken> JsonTokenizer::beginToken(char c)
{
    using enum JsonToken::Kind;
    const bool isSpace = c == ' ' || c == '\t' || c == '\r' || c == '\n';
    if (const qsizetype skipped = isSpace ? 1 : commentLength(); skipped > 0) {
        take(skipped);
        return std::nullopt;
    }

    const bool isName = m_expected == Expected::Name;
    const qsizetype depth = m_depth;
    m_hasFault = !obeysGrammar(c);
    if (m_hasFault)
        return std::nullopt;
    if (m_depth != depth)
        return punctuation(m_depth > depth ? Open : Close, std::min(depth, m_depth));
    if (c == ',')
        return punctuation(Comma, depth);
    if (c != '"' && !isOfLiteral(c)) {
        take(1);
        return std::nullopt;
    }
    const JsonToken::Kind quoted = isName ? Name : String;
    m_unfinished = JsonToken{.kind = c == '"' ? quoted : Literal, .depth = depth, .begin = m_offset};
    m_carried.resize(0);
    return continueToken();
}

/// Takes note of a token that begins with `c`.
bool JsonTokenizer::obeysGrammar(char c)
{
    if (m_depth > maxJsonDepth) { // There only brackets are counted, which takes no memory.
        m_depth += (c == '{' || c == '[' ? 1 : 0) - (c == '}' || c == ']' ? 1 : 0);
        return endValue();
    }
    const bool inObject = m_isObject[static_cast<std::size_t>(m_depth)];
    if (m_mayClose && c == (inObject ? '}' : ']')) {
        --m_depth;
        return endValue();
    }
    switch (m_expected) {
    case Expected::Value:
        return beginValue(c);
    case Expected::Name:
        return c == '"' && expect(Expected::Colon, false);
    case Expected::Colon:
        return c == ':' && expect(Expected::Value, false);
    case Expected::CommaOrClose:
        return c == ',' && expect(inObject ? Expected::Name : Expected::Value, m_dialect == Dialect::Jsonc);
    case Expected::Nothing:
        break;
    }
    return false;
}

bool JsonTokenizer::beginValue(char c)
{
    if (c != '{' && c != '[')
        return (c == '"' || isOfLiteral(c)) && endValue();
    if (++m_depth > maxJsonDepth)
        m_wasTooDeep = true;
    else
        m_isObject[static_cast<std::size_t>(m_depth)] = c == '{';
    return expect(c == '{' ? Expected::Name : Expected::Value, true);
}

bool JsonTokenizer::endValue()
{
    return expect(m_depth > 0 ? Expected::CommaOrClose : Expected::Nothing, m_depth > 0);
}

bool JsonTokenizer::expect(Expected expected, bool mayClose)
{
    m_expected = expected;
    m_mayClose = mayClose;
    return true;
}

std::optional<JsonToken> JsonTokenizer::continueToken()
{
    JsonToken token = m_unfinished.value_or(JsonToken());
    const bool isFirstPart = token.begin == m_offset;
    const std::optional<qsizetype> length =
        token.kind == JsonToken::Kind::Literal ? restOfLiteral() : restOfString(isFirstPart ? 1 : 0);
    token.spelling = take(length.value_or(m_rest.size()));
    if (!length || !isFirstPart) {
        m_carried += token.spelling.first(
            std::min(token.spelling.size(), JsonToken::maxCarriedBytes - m_carried.size()));
        token.spelling = m_carried;
    }
    if (!length)
        return std::nullopt;
    m_unfinished.reset();
    token.end = m_offset;
    return token;
}

JsonToken JsonTokenizer::punctuation(JsonToken::Kind kind, qsizetype depth)
{
    const QByteArrayView spelling = take(1);
    return {kind, depth, m_offset - 1, m_offset, spelling};
}

/// Goes from quote to quote. Only the backslashes just before one decide whether it ends the string.
std::optional<qsizetype> JsonTokenizer::restOfString(qsizetype from)
{
    while (true) {
        const qsizetype quote = m_rest.indexOf('"', from);
        const QByteArrayView text = m_rest.first(quote < 0 ? m_rest.size() : quote).sliced(from);
        const qsizetype backslashes =
            std::find_if(text.rbegin(), text.rend(), [](char c) { return c != '\\'; }) - text.rbegin();
        const bool firstIsEscaped = m_endsInEscape && backslashes == text.size();
        m_endsInEscape = (backslashes % 2 == 1) != firstIsEscaped;
        if (quote < 0)
            return std::nullopt;
        from = quote + 1;
        if (!std::exchange(m_endsInEscape, false))
            return from;
    }
}

std::optional<qsizetype> JsonTokenizer::restOfLiteral() const
{
    const qsizetype length = std::ranges::find_if_not(m_rest, isOfLiteral) - m_rest.begin();
    return length < m_rest.size() || m_isWhole ? std::optional(length) : std::nullopt;
}

/// Zero for one that never ends, which is then stumbled over.
qsizetype JsonTokenizer::commentLength() const
{
    if (m_dialect != Dialect::Jsonc)
        return 0;
    if (m_rest.startsWith("//"))
        return std::ranges::find_if(m_rest, [](char c) { return c == '\n' || c == '\r'; }) - m_rest.begin();
    const qsizetype end = m_rest.startsWith("/*") ? m_rest.indexOf("*/", 2) : -1;
    return end < 0 ? 0 : end + 2;
}

QByteArrayView JsonTokenizer::take(qsizetype length)
{
    m_offset += length;
    return std::exchange(m_rest, m_rest.sliced(length)).first(length);
}

} // namespace glovebox
