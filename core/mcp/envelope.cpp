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

void EnvelopeScanner::feed(QByteArrayView bytes)
{
    for (qsizetype i = 0; i < bytes.size() && !m_broken;) {
        if (m_inString)
            i += scanString(bytes.sliced(i));
        else
            scanStructure(bytes[i++]);
    }
}

qsizetype EnvelopeScanner::scanString(QByteArrayView bytes)
{
    qsizetype length = 0;
    while (length < bytes.size() && m_inString) {
        const char c = bytes[length++];
        m_inString = m_escaped || c != '"';
        m_escaped = !m_escaped && c == '\\';
    }
    collect(bytes.first(length));
    return length;
}

void EnvelopeScanner::scanStructure(char c)
{
    if (c == ' ' || c == '\t' || c == '\r' || c == '\n')
        return;
    if (m_depth == 0 && (m_base > 0 || (c != '{' && c != '['))) {
        m_broken = true;
    } else if (c == '{' || c == '[') {
        open(c);
    } else if (c == '}' || c == ']') {
        close();
    } else if (c == ',') {
        commit();
    } else if (c == ':' && isCollecting()) {
        m_keys.at(static_cast<std::size_t>(level())) = textOf(m_token);
        m_token.resize(0);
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
    m_token.resize(0);
}

void EnvelopeScanner::close()
{
    commit();
    if (level() == 0 && m_envelopes.size() < maxBatch)
        m_envelopes.append(std::exchange(m_current, {}));
    --m_depth;
}

void EnvelopeScanner::collect(QByteArrayView bytes)
{
    if (isCollecting() && m_token.size() <= maxTokenBytes)
        m_token += bytes.first(std::min(bytes.size(), maxTokenBytes + 1));
}

/// A member has ended. Its value is the token, which is empty if that was an object or an array.
void EnvelopeScanner::commit()
{
    if (!isCollecting())
        return;
    const QString key = std::exchange(m_keys.at(static_cast<std::size_t>(level())), {});
    if (level() == 0) {
        const bool isError = key == u"error" && m_token != "null";
        m_current.hasVersion |= key == u"jsonrpc";
        m_current.isReply |= isError || key == u"result";
        m_current.failed |= isError;
        if (key == u"id")
            m_current.id = canonicalId(m_token);
        else if (key == u"method")
            m_current.method = textOf(m_token);
    } else if (m_keys[0] == u"params" && key == u"name") {
        m_current.name = textOf(m_token);
    } else if (m_keys[0] == u"params" && key == u"requestId") {
        m_current.requestId = canonicalId(m_token);
    } else if (m_keys[0] == u"result" && key == u"isError") {
        m_current.failed |= m_token == "true";
    }
    m_token.resize(0);
}

} // namespace glovebox
