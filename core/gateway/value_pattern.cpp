#include "gateway/value_pattern.h"
#include "base/json.h"
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace glovebox {
namespace {

/// What parts one address, path, URL or command from the next.
bool separatesValues(char c)
{
    constexpr std::string_view separators = "/\\@,;:?#&|<>$`%";
    return static_cast<unsigned char>(c) < ' ' || separators.find(c) != std::string_view::npos;
}

bool climbs(const QByteArray &text)
{
    if (!text.contains("..") && !text.contains('%'))
        return false;
    const QByteArray path = '/' + QByteArray::fromPercentEncoding(text).replace('\\', '/') + '/';
    // A URL parser drops tabs and line ends, and ends the path at these.
    return path.simplified().replace(' ', "").replace('?', '/').replace('#', '/').replace(';', '/').contains(
        "/../");
}

QString tidied(const QString &path)
{
    // On Windows cleanPath() would keep two at the start.
    static const QRegularExpression separators(uR"([/\\]+)"_s);
    return QDir::cleanPath(path.section(QChar::Null, 0, 0).trimmed().replace(separators, u"/"_s));
}

QByteArray foldedValue(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded().toUtf8();
}

std::optional<double> numberIn(const QByteArray &text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

// NOLINTNEXTLINE(misc-no-recursion): parseJson() has bounded the depth
void suggestRules(const Json &value, ArgumentRule rule, QList<ArgumentRule> &rules)
{
    constexpr qsizetype most = 20;
    constexpr qsizetype longest = 200;
    if (value.is_object()) {
        for (const auto &item : value.items()) {
            rule.path.append(toQString(item.key()));
            suggestRules(item.value(), rule, rules);
            rule.path.removeLast();
        }
    } else if (value.is_array() && value.size() == 1) {
        suggestRules(value.front(), rule, rules);
    } else if (value.is_primitive() && !value.is_null() && rules.size() < most) {
        rule.pattern = value.is_string()
                           ? QString::fromUtf8(Glob::escaped(value.get_ref<const std::string &>()))
                           : toIndentedJson(value);
        if (value == "true" || value == "false")
            rule.pattern = u'[' + rule.pattern.insert(1, u']');
        if (rule.pattern.size() <= longest && ArgumentRule::parse(rule.effect, rule.toString()) == rule)
            rules.append(rule);
    }
}

} // namespace

ArgumentValue::ArgumentValue(const JsonToken &token)
{
    const bool isString = token.kind == JsonToken::Kind::String;
    const std::optional<QByteArray> text = isString ? token.text() : token.spelling.toByteArray();
    if (!text)
        return;
    m_text = *text;
    m_climbs = isString && climbs(m_text);
    if (isString)
        m_type = Type::String;
    else if (m_text == "true" || m_text == "false")
        m_type = Type::Boolean;
    else if (numberIn(m_text))
        m_type = Type::Number;
}

const QByteArrayList &ArgumentValue::readings() const
{
    if (!m_readings.isEmpty())
        return m_readings;
    QStringList texts{QString::fromUtf8(m_text)};
    // Some take a string for the list that it spells.
    if (m_text.trimmed().startsWith('[')) {
        for (const Json &item : parseJson(m_text, {}).value_or(Json()))
            texts.append(item.is_string() ? item.get<QString>() : toIndentedJson(item));
    }
    for (const QString &text : std::as_const(texts)) {
        const QString inUrl =
            QUrl::fromPercentEncoding(text.section(u'#', 0, 0).section(u'?', 0, 0).toUtf8());
        QStringList forms{text, tidied(text), tidied(inUrl)};
        forms.removeDuplicates();
        std::ranges::transform(forms, std::back_inserter(m_readings), foldedValue);
    }
    return m_readings;
}

ValuePattern::ValuePattern(const QString &pattern)
    : m_text(pattern.toUtf8())
    , m_glob(m_text)
    , m_folded(foldedValue(pattern))
    , m_isBoolean(m_text == "true" || m_text == "false")
    , m_number(numberIn(m_text))
{
}

bool ValuePattern::surelyMatches(const ArgumentValue &value) const
{
    using enum ArgumentValue::Type;
    if ((value.m_type == Number || value.m_type == Boolean) && (m_text == "*" || m_text == "**"))
        return true;
    // "false" is true to many a program.
    if (value.m_type != String || m_isBoolean)
        return (m_isBoolean ? value.m_type == Boolean : value.m_type == Number) && value.m_text == m_text;
    if (value.m_climbs && m_glob.hasWildcard())
        return m_text == "**";
    return m_glob.matches(value.m_text, separatesValues);
}

bool ValuePattern::mayMatch(const ArgumentValue &value) const
{
    using enum ArgumentValue::Type;
    if (m_isBoolean)
        return value.m_type != Boolean || value.m_text == m_text;
    if (m_number && (value.m_type == Number || value.m_type == String))
        return numberIn(value.m_text).value_or(*m_number) == *m_number;
    if (value.m_type != String || value.m_climbs)
        return true;
    const auto matches = [this](const QByteArray &reading) {
        // A folder is as good as what it holds.
        return m_folded.matches(reading)
               || (m_text.endsWith("/**") && m_folded.matches(QByteArray(reading + '/')));
    };
    return std::ranges::any_of(value.readings(), matches);
}

QList<ArgumentRule> rulesSuggestedBy(const QString &function, const Json &arguments)
{
    QList<ArgumentRule> rules;
    if (!function.contains(u'*') && !function.contains(u'['))
        suggestRules(arguments, {.function = function}, rules);
    return rules;
}

} // namespace glovebox
