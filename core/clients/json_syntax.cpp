#include "base/json.h"
#include "clients/config_node.h"

namespace glovebox {
namespace {

/// Builds the tree of a file's values, with the place of each, which an edit that keeps all other bytes
/// needs.
class JsonReader {
public:
    JsonReader(const QByteArray &text, QString subject)
        : m_text(text)
        , m_subject(std::move(subject))
        , m_tokenizer(m_text, JsonTokenizer::Dialect::Jsonc)
    {
    }

    Result<ConfigNode> readDocument()
    {
        const std::optional<JsonToken> first = m_tokenizer.next();
        // Some clients create their file empty.
        if (!first && isAtEnd() && m_tokenizer.expected() == JsonTokenizer::Expected::Value)
            return ConfigNode{.begin = m_text.size(), .end = m_text.size()};
        if (!first || first->spelling != "{")
            return failure(first ? first->begin : m_tokenizer.offset(), Tr::tr("“{” was expected"));
        TRY_ASSIGN(ConfigNode root, readValue(*first));
        if (m_tokenizer.next() || !m_tokenizer.isComplete())
            return failure(m_tokenizer.offset(), Tr::tr("there is more after the end"));
        return root;
    }

private:
    [[nodiscard]] bool isAtEnd() const { return m_tokenizer.offset() == m_text.size(); }

    [[nodiscard]] Failure failure(qsizetype offset, const QString &problem) const
    {
        return syntaxFailure(m_subject, m_text.first(offset).count('\n') + 1, problem);
    }

    Result<JsonToken> nextIn(const ConfigNode &parent)
    {
        const std::optional<JsonToken> token = m_tokenizer.next();
        if (m_tokenizer.wasTooDeep())
            return failure(parent.begin, Tr::tr("it is nested more than %1 deep").arg(maxJsonDepth));
        if (token)
            return *token;
        return failure(m_tokenizer.offset(), isAtEnd() ? Tr::tr("it ends too early") : expectationIn(parent));
    }

    [[nodiscard]] QString expectationIn(const ConfigNode &parent) const
    {
        switch (m_tokenizer.expected()) {
        case JsonTokenizer::Expected::Name:
            return Tr::tr("a name in double quotes was expected");
        case JsonTokenizer::Expected::Colon:
            return Tr::tr("a colon was expected");
        case JsonTokenizer::Expected::CommaOrClose:
            return Tr::tr("a comma or “%1” was expected").arg(parent.hasMembers() ? u'}' : u']');
        default:
            return Tr::tr("a value was expected");
        }
    }

    Result<ConfigNode> readValue(const JsonToken &token)
    {
        using Type = ConfigNode::Type;
        if (++m_values > maxConfigValues)
            return failure(token.begin, Tr::tr("it has more than %1 values").arg(maxConfigValues));
        ConfigNode node{.keyBegin = token.begin, .begin = token.begin, .end = token.end};
        if (token.kind == JsonToken::Kind::Open) {
            node.type = token.spelling == "{" ? Type::Object : Type::Array;
            TRY(readChildren(node));
        } else if (token.kind == JsonToken::Kind::String) {
            node.type = Type::Text;
            TRY_ASSIGN(node.text, readString(token));
        } else if (Json::accept(token.spelling.begin(), token.spelling.end())) {
            node.type = Type::Other;
            node.text = QString::fromLatin1(token.spelling);
        } else {
            return failure(token.begin, Tr::tr("a value was expected"));
        }
        return node;
    }

    Result<> readChildren(ConfigNode &parent)
    {
        while (true) {
            TRY_ASSIGN(const JsonToken token, nextIn(parent));
            if (token.kind == JsonToken::Kind::Close) {
                parent.end = token.end;
                return {};
            }
            if (token.kind == JsonToken::Kind::Comma) {
                parent.children.back().comma = token.begin;
                continue;
            }
            TRY_ASSIGN(ConfigNode child, parent.hasMembers() ? readMember(parent, token) : readValue(token));
            parent.children.push_back(std::move(child));
        }
    }

    Result<ConfigNode> readMember(const ConfigNode &parent, const JsonToken &name)
    {
        if (std::ssize(parent.children) >= maxJsonMembers)
            return failure(name.begin, Tr::tr("an object has more than %1 members").arg(maxJsonMembers));
        TRY_ASSIGN(QString key, readString(name));
        TRY_ASSIGN(const JsonToken value, nextIn(parent));
        TRY_ASSIGN(ConfigNode member, readValue(value));
        member.key = std::move(key);
        member.keyBegin = name.begin;
        return member;
    }

    [[nodiscard]] Result<QString> readString(const JsonToken &token) const
    {
        const QByteArrayView spelling = token.spelling;
        if (spelling.contains('\n'))
            return failure(token.begin, Tr::tr("a closing quote is missing"));
        for (qsizetype at = spelling.indexOf('\\'); at >= 0; at = spelling.indexOf('\\', at + 2)) {
            if (!QByteArrayView("\"\\/bfnrtu").contains(spelling[at + 1]))
                return failure(token.begin, Tr::tr("a backslash has to be doubled"));
        }
        const std::optional<QByteArray> text = token.text();
        if (!text)
            return failure(token.begin, Tr::tr("an escape is not valid"));
        return QString::fromUtf8(*text);
    }

    const QByteArray m_text;
    QString m_subject;
    JsonTokenizer m_tokenizer;
    qsizetype m_values = 0;
};

} // namespace

Result<ConfigNode> parseJsonWithComments(const QByteArray &text, const QString &subject)
{
    return JsonReader(text, subject).readDocument();
}

} // namespace glovebox
