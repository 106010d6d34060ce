#include "clients/config_node.h"

#include <toml++/toml.h>

namespace glovebox {
namespace {

/// Turns the library's tree, which counts lines and characters, into ours, which counts bytes.
class TomlMapper {
public:
    explicit TomlMapper(const QByteArray &text)
        : m_text(text)
    {
        for (qsizetype at = 0; at < text.size(); ++at) {
            if (at == 0 || text[at - 1] == '\n')
                m_lineStarts.append(m_characters.size());
            if ((static_cast<unsigned char>(text[at]) & 0xC0U) != 0x80U)
                m_characters.append(at);
        }
    }

    [[nodiscard]] ConfigNode convert(const toml::node &value) const
    {
        using enum ConfigNode::Type;
        ConfigNode node{.begin = offsetOf(value.source().begin), .end = offsetOf(value.source().end)};
        node.keyBegin = node.begin;
        if (const toml::table *table = value.as_table()) {
            node.type = table->is_inline() ? Object : Section;
            for (const auto &[key, member] : *table) {
                ConfigNode &child = node.children.emplace_back(convert(member));
                child.key = toQString(key.str());
                child.keyBegin = offsetOf(key.source().begin);
            }
            std::ranges::sort(node.children, {}, &ConfigNode::keyBegin);
        } else if (const toml::array *array = value.as_array()) {
            node.type = Array;
            for (const toml::node &item : *array)
                node.children.push_back(convert(item));
        } else if (const auto *text = value.as_string()) {
            node.type = Text;
            node.text = toQString(text->get());
        } else {
            node.type = Other;
            node.text = QString::fromUtf8(m_text.mid(node.begin, node.end - node.begin)).trimmed();
        }
        return node;
    }

private:
    [[nodiscard]] qsizetype offsetOf(const toml::source_position &position) const
    {
        const qsizetype lineStart = m_lineStarts.value(qsizetype{position.line} - 1, m_characters.size());
        return m_characters.value(lineStart + position.column - 1, m_text.size());
    }

    QByteArray m_text;
    QList<qsizetype> m_characters; ///< Where each begins.
    QList<qsizetype> m_lineStarts; ///< In characters.
};

} // namespace

Result<ConfigNode> parseToml(const QByteArray &text, const QString &subject)
{
    // Each value follows one of these.
    qsizetype values = 0;
    const auto tooMany = std::ranges::find_if(
        text, [&](char c) { return QByteArrayView(",.[=\n").contains(c) && ++values > maxConfigValues; });
    if (tooMany != text.end())
        return syntaxFailure(subject, std::count(text.begin(), tooMany, '\n') + 1,
                             Tr::tr("it has more than %1 values").arg(maxConfigValues));

    // The library limits the nesting of values but not of dotted keys, and walks its tree by recursion.
    constexpr qsizetype maxDotsInLine = 2000;
    const QByteArrayList lines = text.split('\n');
    const auto tooDeep =
        std::ranges::find_if(lines, [](const QByteArray &line) { return line.count('.') > maxDotsInLine; });
    if (tooDeep != lines.end())
        return syntaxFailure(subject, tooDeep - lines.begin() + 1,
                             Tr::tr("it has more than %1 dots").arg(maxDotsInLine));
    try {
        return TomlMapper(text).convert(toml::parse(text.toStdString()));
    } catch (const toml::parse_error &problem) {
        return syntaxFailure(subject, problem.source().begin.line,
                             toQString(problem.description()).left(200));
    }
}

} // namespace glovebox
