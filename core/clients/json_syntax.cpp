// No library tells where in a JSON text each value stands, which an edit that keeps all other bytes has to
// know.

#include "base/json.h"
#include "clients/config_node.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace glovebox {
namespace {

class JsonReader {
public:
    JsonReader(const QByteArray &text, QString subject)
        : m_text(text)
        , m_subject(std::move(subject))
    {
    }

    Result<ConfigNode> readDocument()
    {
        skipSpace();
        // Some clients create their file empty.
        if (atEnd())
            return ConfigNode{.begin = m_at, .end = m_at};
        if (m_text[m_at] != '{')
            return failure(Tr::tr("“{” was expected"));
        TRY_ASSIGN(ConfigNode root, readValue(0));
        skipSpace();
        return atEnd() ? Result<ConfigNode>(std::move(root)) : failure(Tr::tr("there is more after the end"));
    }

private:
    [[nodiscard]] bool atEnd() const { return m_at >= m_text.size(); }
    [[nodiscard]] bool sees(QByteArrayView bytes) const
    {
        return QByteArrayView(m_text).sliced(m_at).startsWith(bytes);
    }

    bool take(char c)
    {
        const bool isThere = !atEnd() && m_text[m_at] == c;
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    [[nodiscard]] Failure failure(const QString &problem) const
    {
        return syntaxFailure(m_subject, m_text.first(m_at).count('\n') + 1,
                             atEnd() ? Tr::tr("it ends too early") : problem);
    }

    /// A comment that never ends stays, to be stumbled over.
    void skipSpace()
    {
        while (!atEnd()) {
            if (QByteArrayView(" \t\r\n").contains(m_text[m_at])) {
                ++m_at;
            } else if (sees("//")) {
                while (!atEnd() && m_text[m_at] != '\n' && m_text[m_at] != '\r')
                    ++m_at;
            } else if (const qsizetype end = sees("/*") ? m_text.indexOf("*/", m_at + 2) : -1; end >= 0) {
                m_at = end + 2;
            } else {
                return;
            }
        }
    }

    Result<ConfigNode> readValue(int depth)
    {
        if (depth > maxJsonDepth)
            return failure(Tr::tr("it is nested more than %1 deep").arg(maxJsonDepth));
        if (++m_values > maxConfigValues)
            return failure(Tr::tr("it has more than %1 values").arg(maxConfigValues));
        ConfigNode node{.keyBegin = m_at, .begin = m_at};
        if (take('{')) {
            TRY(readChildren(node, '}', depth));
        } else if (take('[')) {
            node.type = ConfigNode::Type::Array;
            TRY(readChildren(node, ']', depth));
        } else {
            node.type = sees("\"") ? ConfigNode::Type::Text : ConfigNode::Type::Other;
            TRY_ASSIGN(node.text, sees("\"") ? readString() : readLiteral());
        }
        node.end = m_at;
        return node;
    }

    Result<> readChildren(ConfigNode &parent, char closer, int depth)
    {
        for (skipSpace(); !take(closer); skipSpace()) {
            if (!parent.children.empty() && parent.children.back().comma < 0)
                return failure(Tr::tr("a comma or “%1” was expected").arg(QLatin1Char(closer)));
            if (parent.hasMembers() && std::ssize(parent.children) >= maxJsonMembers)
                return failure(Tr::tr("an object has more than %1 members").arg(maxJsonMembers));
            const qsizetype keyBegin = m_at;
            TRY_ASSIGN(QString key, parent.hasMembers() ? readKey() : QString());
            TRY_ASSIGN(ConfigNode child, readValue(depth + 1));
            child.key = std::move(key);
            child.keyBegin = keyBegin;
            skipSpace();
            if (take(','))
                child.comma = m_at - 1;
            parent.children.push_back(std::move(child));
        }
        return {};
    }

    Result<QString> readKey()
    {
        TRY_ASSIGN(QString key, readString());
        skipSpace();
        if (!take(':'))
            return failure(Tr::tr("a colon was expected"));
        skipSpace();
        return key;
    }

    Result<QString> readString()
    {
        const qsizetype begin = m_at;
        if (!take('"'))
            return failure(Tr::tr("a name in double quotes was expected"));
        while (!take('"')) {
            if (take('\\') && !atEnd() && !QByteArrayView("\"\\/bfnrtu").contains(m_text[m_at]))
                return failure(Tr::tr("a backslash has to be doubled"));
            if (atEnd() || m_text[m_at] == '\n')
                return failure(Tr::tr("a closing quote is missing"));
            ++m_at;
        }
        const QByteArray spelling = m_text.sliced(begin, m_at - begin);
        if (!spelling.contains('\\'))
            return QString::fromUtf8(spelling.sliced(1, spelling.size() - 2));
        // Qt's parser, because JavaScript writes halves of surrogate pairs, which the other one rejects.
        const QJsonValue value = QJsonDocument::fromJson('[' + spelling + ']').array().at(0);
        return value.isString() ? Result<QString>(value.toString())
                                : failure(Tr::tr("an escape is not valid"));
    }

    Result<QString> readLiteral()
    {
        const qsizetype begin = m_at;
        while (!atEnd() && !QByteArrayView(" \t\r\n,]}/").contains(m_text[m_at]))
            ++m_at;
        const QByteArray spelling = m_text.sliced(begin, m_at - begin);
        if (!Json::accept(spelling.begin(), spelling.end()))
            return failure(Tr::tr("a value was expected"));
        return QString::fromLatin1(spelling);
    }

    const QByteArray m_text;
    QString m_subject;
    qsizetype m_at = 0;
    qsizetype m_values = 0;
};

} // namespace

Result<ConfigNode> parseJsonWithComments(const QByteArray &text, const QString &subject)
{
    return JsonReader(text, subject).readDocument();
}

} // namespace glovebox
