#include "mcp/envelope.h"

#include "base/json.h"

namespace glovebox {
namespace {

constexpr qsizetype maxTokenBytes = 1024;
constexpr qsizetype maxBatch = 10'000;

Json parseToken(const QByteArray &token)
{
    return token.size() > maxTokenBytes ? Json() : Json::parse(token.begin(), token.end(), nullptr, false);
}

QString textOf(const QByteArray &token)
{
    if (token.size() >= 2 && token.front() == '"' && token.back() == '"' && !token.contains('\\'))
        return QString::fromUtf8(token.constData() + 1, token.size() - 2);
    const Json value = parseToken(token);
    return value.is_string() ? value.get<QString>() : QString();
}

/// A peer may echo an id in another spelling: "\u0061" as "a", or 1.0 as 1.
QByteArray canonicalId(const QByteArray &token)
{
    if (token.size() <= maxTokenBytes
        && std::ranges::all_of(token, [](char c) { return c >= '0' && c <= '9'; }) && !token.startsWith('0'))
        return token;
    const Json value = parseToken(token);
    if (value.is_number_float())
        return QByteArray::number(value.get<double>(), 'g', 17);
    return value.is_string() || value.is_number() ? QByteArray::fromStdString(value.dump()) : QByteArray();
}

} // namespace

enum class EnvelopeScanner::Field : std::uint8_t {
    Version,
    Id,
    Method,
    Params,
    Result,
    Error,
    Name,
    Arguments,
    RequestId,
    IsError,
    Tools,
    Prompts,
    Instructions,
    Other,
};

void EnvelopeScanner::feed(QByteArrayView bytes)
{
    while (!bytes.isEmpty() && !m_broken) {
        qsizetype length = 1;
        if (m_inString)
            length = scanString(bytes);
        else
            scanStructure(bytes.front());
        m_offset += length;
        bytes = bytes.sliced(length);
    }
}

/// Goes up to the next quote. Only the backslashes just before that decide whether it ends the string.
qsizetype EnvelopeScanner::scanString(QByteArrayView bytes)
{
    const qsizetype quote = bytes.indexOf('"');
    const QByteArrayView text = quote < 0 ? bytes : bytes.first(quote);
    const qsizetype backslashes =
        std::find_if(text.rbegin(), text.rend(), [](char c) { return c != '\\'; }) - text.rbegin();
    const bool firstIsEscaped = m_escaped && backslashes == text.size();
    m_escaped = (backslashes % 2 == 1) != firstIsEscaped;
    if (quote >= 0)
        m_inString = std::exchange(m_escaped, false);

    const qsizetype length = quote < 0 ? bytes.size() : quote + 1;
    collect(bytes.first(length));
    return length;
}

void EnvelopeScanner::scanStructure(char c)
{
    if (c == ' ' || c == '\t' || c == '\r' || c == '\n')
        return;
    // A lenient parser would begin a string or a comment here, and see other members than we do.
    const bool isForeign = c == '\'' || c == '/' || c == '#';
    if (isForeign || (m_depth == 0 && (m_base > 0 || (c != '{' && c != '[')))) {
        m_broken = true;
    } else if (c == '{' || c == '[') {
        open(c);
    } else if (c == '}' || c == ']') {
        close();
    } else if (c == ',') {
        commit();
    } else if (c == ':') {
        takeKey();
    } else {
        m_inString = c == '"';
        collect({&c, 1});
    }
}

void EnvelopeScanner::open(char bracket)
{
    if (m_depth == 0)
        m_base = bracket == '{' ? 1 : 2;
    m_greatestDepth = std::max(m_greatestDepth, ++m_depth);
    if (level() == 0)
        m_current.begin = m_offset;
    m_token.resize(0);
}

void EnvelopeScanner::close()
{
    commit();
    if (level() == 0) {
        m_current.end = m_offset + 1;
        m_current.isAmbiguous |= m_current.isReply && !m_current.method.isEmpty();
        m_envelopes.append(std::exchange(m_current, {}));
        m_fieldsSeen = 0;
        m_broken = m_envelopes.size() > maxBatch;
    }
    --m_depth;
}

void EnvelopeScanner::collect(QByteArrayView bytes)
{
    if (isCollecting() && m_token.size() <= maxTokenBytes)
        m_token += bytes.first(std::min(bytes.size(), maxTokenBytes + 1));
}

void EnvelopeScanner::takeKey()
{
    ++m_current.memberCount;
    if (!isCollecting())
        return;
    m_broken = !m_token.startsWith('"');
    m_keys.at(static_cast<std::size_t>(level())) = textOf(m_token);
    m_token.resize(0);
}

// Go's parser takes a key in any case, and some of C's end one at a NUL.
EnvelopeScanner::Field EnvelopeScanner::recognize(const QString &key)
{
    using Place = std::pair<QStringView, QStringView>;
    static constexpr std::array<Place, static_cast<std::size_t>(Field::Other)> places{{
        {u"", u"jsonrpc"},
        {u"", u"id"},
        {u"", u"method"},
        {u"", u"params"},
        {u"", u"result"},
        {u"", u"error"},
        {u"params", u"name"},
        {u"params", u"arguments"},
        {u"params", u"requestId"},
        {u"result", u"isError"},
        {u"result", u"tools"},
        {u"result", u"prompts"},
        {u"result", u"instructions"},
    }};
    const QStringView spelt = QStringView(key).left(key.indexOf(QChar::Null));
    const auto *place = std::ranges::find_if(places, [&](const Place &each) {
        return each.second.size() == spelt.size() && each.first.isEmpty() == (level() == 0)
               && each.first == m_keys[0] && each.second.compare(spelt, Qt::CaseInsensitive) == 0;
    });
    if (place == places.end())
        return Field::Other;
    const std::uint32_t bit = 1U << (place - places.begin());
    m_current.isAmbiguous |= place->second != key || (m_fieldsSeen & bit) != 0;
    m_fieldsSeen |= bit;
    return static_cast<Field>(place - places.begin());
}

/// A member has ended. Its value is the token, which is empty if that was an object or an array.
void EnvelopeScanner::commit()
{
    if (!isCollecting())
        return;
    switch (recognize(std::exchange(m_keys.at(static_cast<std::size_t>(level())), {}))) {
    case Field::Version:
        m_current.hasVersion = true;
        break;
    case Field::Id:
        m_current.id = canonicalId(m_token);
        break;
    case Field::Method:
        // JavaScript finds the same handler for ["tools/call"] as for the string.
        m_current.method = textOf(m_token);
        m_current.isAmbiguous |=
            (!m_token.startsWith('"') && m_token != "null") || m_current.method.contains(QChar::Null);
        break;
    case Field::Result:
        m_current.isReply = m_current.hasResult = true;
        break;
    case Field::Error:
        if (m_token != "null")
            m_current.isReply = m_current.failed = true;
        break;
    case Field::Name:
        m_current.name = textOf(m_token);
        break;
    case Field::RequestId:
        m_current.requestId = canonicalId(m_token);
        break;
    case Field::IsError:
        m_current.failed |= m_token == "true";
        break;
    default:
        break;
    }
    m_token.resize(0);
}

} // namespace glovebox
