#include "secrets/output_schema.h"

#include "base/json.h"
#include "base/literals.h"

#include <QRegularExpression>
#include <QUrl>

#include <set>

namespace glovebox {
namespace {

/// The pattern is the tool's, so its work is bounded.
bool matchAlike(const QString &pattern, const StringChange &change)
{
    const QRegularExpression form(u"(*LIMIT_MATCH=100000)"_s + pattern);
    if (!form.isValid())
        return false;
    const QRegularExpressionMatch before = form.match(change.before);
    const QRegularExpressionMatch after = form.match(change.after);
    return before.isValid() && after.isValid() && before.hasMatch() == after.hasMatch();
}

bool keepsFormat(const QString &format, const StringChange &change)
{
    static const QRegularExpression address(uR"(\A[\w+-]+(?:\.[\w+-]+)*@(?:[\w-]+\.)+[a-z]+\z)"_s);
    static const QRegularExpression uri(uR"(\A[\w.~:/?#@!$&'()*+,;=%-]+\z)"_s);
    if (format.endsWith(u"email"))
        return change.after.contains(address);
    if (format.startsWith(u"uri") || format.startsWith(u"iri") || format == u"url")
        return change.after.contains(uri) && QUrl(change.after, QUrl::StrictMode).isValid();
    return format.isEmpty() || format == u"password";
}

class SchemaWalk {
public:
    SchemaWalk(const StringChange &change, const Json &root)
        : m_change(change)
        , m_root(root)
    {
    }

    /// `schema` applies to the value that the first `depth` members of the path lead to. It may be a list.
    bool keeps(const Json &schema, qsizetype depth)
    {
        constexpr std::size_t maxVisits = 2000;
        if (!schema.is_structured() || !m_visited.emplace(&schema, depth).second)
            return true;
        if (m_visited.size() > maxVisits)
            return false;
        if (schema.is_array())
            return keepsEach(schema, depth);
        return keepsChoices(schema, depth) && keepsReference(schema, depth)
               && keepsUnder(schema, {"allOf", "anyOf", "oneOf", "not", "if", "then", "else"}, depth)
               && keepsEach(member(schema, "dependentSchemas"), depth)
               && keepsEach(member(schema, "dependencies"), depth)
               && (depth == m_change.path.size() ? keepsString(schema) : keepsWithin(schema, depth));
    }

private:
    bool keepsEach(const Json &schemas, qsizetype depth)
    {
        return std::ranges::all_of(schemas, [&](const Json &each) { return keeps(each, depth); });
    }

    bool keepsUnder(const Json &schema, std::initializer_list<std::string_view> keywords, qsizetype depth)
    {
        return std::ranges::all_of(keywords,
                                   [&](std::string_view key) { return keeps(member(schema, key), depth); });
    }

    bool keepsReference(const Json &schema, qsizetype depth)
    try {
        const QString reference = textAt(schema, "$ref");
        if (schema.contains("$dynamicRef") || (!reference.isEmpty() && !reference.startsWith(u'#')))
            return false;
        const std::string pointer = QByteArray::fromPercentEncoding(reference.mid(1).toUtf8()).toStdString();
        return reference.isEmpty() || keeps(m_root.at(Json::json_pointer(pointer)), depth);
    } catch (const Json::exception &) {
        return false;
    }

    [[nodiscard]] bool keepsChoices(const Json &schema, qsizetype depth) const
    {
        const auto isUntouched = [&](const Json &choice) {
            return depth < m_change.path.size()
                       ? !choice.is_structured()
                       : choice != Json(m_change.before) && choice != Json(m_change.after);
        };
        return isUntouched(member(schema, "const"))
               && std::ranges::all_of(member(schema, "enum"), isUntouched);
    }

    bool keepsWithin(const Json &schema, qsizetype depth)
    {
        const std::string name = m_change.path.at(depth).toStdString();
        if (m_change.mayCollide && member(schema, "uniqueItems") == true)
            return false;
        if (name.empty()
            && !keepsUnder(schema,
                           {"items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"},
                           depth + 1))
            return false;
        const Json &declared = member(member(schema, "properties"), name);
        return keepsEach(member(schema, "patternProperties"), depth + 1)
               && (declared.is_null()
                       ? keepsUnder(schema, {"additionalProperties", "unevaluatedProperties"}, depth + 1)
                       : keeps(declared, depth + 1));
    }

    [[nodiscard]] bool keepsString(const Json &schema) const
    {
        const auto fitsAlike = [&](std::string_view keyword, auto fits) {
            const Json &bound = member(schema, keyword);
            return !bound.is_number()
                   || fits(Json(m_change.before.toUcs4().size()), bound)
                          == fits(Json(m_change.after.toUcs4().size()), bound);
        };
        return fitsAlike("minLength", std::greater_equal()) && fitsAlike("maxLength", std::less_equal())
               && (!schema.contains("pattern") || matchAlike(textAt(schema, "pattern"), m_change))
               && keepsFormat(textAt(schema, "format"), m_change);
    }

    const StringChange &m_change;
    const Json &m_root;
    std::set<std::pair<const Json *, qsizetype>> m_visited;
};

} // namespace

bool keepsValid(const StringChange &change, const Json &schema)
{
    return SchemaWalk(change, schema).keeps(schema, 0);
}

} // namespace glovebox
