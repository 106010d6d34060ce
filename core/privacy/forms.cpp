#include "privacy/forms.h"

#include "base/json.h"
#include "secrets/personal_data.h"

#include <re2/re2.h>

#include <array>

namespace glovebox::privacy {
namespace {

constexpr qsizetype tokenLetters = 14;
constexpr const char *tokenDomain = "@glovebox.invalid";

// A result is often JSON within a text, where the "n" of "\n" is no part of what follows it.
constexpr std::string_view escape = R"(\\[nrt]|\\u00[0-7][[:xdigit:]])";

/// The value is its first group. `edge` must come before it, unless an escape does.
std::string pattern(std::string_view edge, std::string_view value)
{
    return std::string("(?:").append(escape).append("|").append(edge).append(")(").append(value).append(")");
}

/// Nothing if that is no value after all, though one may begin within it.
using Replace = std::function<std::optional<QByteArray>(const QByteArray &found, QByteArrayView before,
                                                        QByteArrayView after)>;

QByteArray replaceAll(const QByteArray &text, const RE2 &form, const Replace &replace)
{
    const re2::StringPiece whole(text.constData(), static_cast<std::size_t>(text.size()));
    std::array<re2::StringPiece, 2> groups;
    QByteArray replaced;
    qsizetype done = 0;
    while (form.Match(whole, static_cast<std::size_t>(done), whole.size(), RE2::UNANCHORED, groups.data(),
                      static_cast<int>(groups.size()))) {
        const qsizetype start = groups[1].data() - whole.data();
        const QByteArray found = text.sliced(start, static_cast<qsizetype>(groups[1].size()));
        const std::optional<QByteArray> token = replace(found, QByteArrayView(text).first(start),
                                                        QByteArrayView(text).sliced(start + found.size()));
        replaced += text.sliced(done, start - done) + token.value_or(found.first(1));
        done = start + (token ? found.size() : 1);
    }
    return done == 0 ? text : replaced + text.sliced(done);
}

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool passesLuhn(QByteArray number)
{
    number.removeIf([](char c) { return !isDigit(c); });
    int sum = 0;
    for (qsizetype place = 0; place < number.size(); ++place) {
        const int weighted = (number.at(number.size() - 1 - place) - '0') * (place % 2 == 0 ? 1 : 2);
        sum += weighted / 10 + weighted % 10;
    }
    return sum % 10 == 0;
}

/// Files, repositories and log-ins are written with an "@" too.
bool isMailbox(const QByteArray &found, QByteArrayView before, QByteArrayView after)
{
    constexpr qsizetype near = 200;
    static const RE2 other(
        R"((?i)^(?:git|hg)@|\.(?:a?png|jpe?g|gif|svg|webp|avif|ico|bmp|tiff?|pdf|woff2?|[cm]?jsx?|)"
        R"(tsx?|json|s?css|html?|xml|ya?ml|toml|txt|tgz|gz|whl|patch|lock|log|service|socket|timer)$)");
    static const RE2 userInUrl(R"([a-z]://(?:[\w.%~-]*:)?$)");
    static const RE2 remotePath(R"(^:[\w.~-]*/)");
    const auto has = [](QByteArrayView text, const RE2 &form) {
        return RE2::PartialMatch({text.data(), static_cast<std::size_t>(text.size())}, form);
    };
    return !has(found, other) && !has(before.last(std::min(before.size(), near)), userInUrl)
           && !has(after.first(std::min(after.size(), near)), remotePath);
}

bool endsInDecimalPoint(QByteArrayView text)
{
    return text.size() >= 2 && text.back() == '.' && isDigit(text.at(text.size() - 2));
}

} // namespace

QByteArray tokenOf(Form form, const QByteArray &digest)
{
    // No digits, so that no token is taken for a number.
    QByteArray letters = digest.first(tokenLetters);
    for (char &letter : letters)
        letter = static_cast<char>('a' + static_cast<unsigned char>(letter) % 26);
    return form == Form::Email ? "email-" + letters + tokenDomain
                               : (form == Form::Card ? "card-" : "phone-") + letters;
}

QByteArray replaceValues(QByteArray text, const std::function<QByteArray(Form, const QByteArray &)> &replace)
{
    // Python writes JSON with its letters escaped.
    static const std::string letter =
        R"((?:[\pL\d]|\\u(?:00[c-f]|0[1-9a-f][\da-f]|[4-9a-c][\da-f]{2})[\da-f]))";
    static const RE2 email(pattern("", "(?:_|" + letter + ")(?:[._%+'-]|" + letter + ")*@(?:(?:-|" + letter
                                           + R"()+\.)+\pL\pL+)"));
    static const RE2 card(
        pattern(R"(\b)", R"([2-6]\d{3}(?:\d{9,15}|(?:[ -]\d{4}){3}|[ -]\d{6}[ -]\d{4,5})\b)"));
    static const RE2 markedPhone(pattern(
        R"(\B)", R"(\+[1-9]\d{9,14}\b|\+[1-9](?:[ .()-]{0,2}\d){7,14}\b|\(\d{2,5}\) ?\d{3,4}[ .-]?\d{4}\b)"));
    static const RE2 nationalPhone(
        pattern(R"(\b)",
                R"((?:[2-9]\d\d[.-]\d{3}[.-]\d{4}|0[1-9]\d{0,3} \d{3,4} ?\d{3,4}|0[1-9](?:[ .]\d\d){4})\b)"));

    const auto replacePhone = [&](const QByteArray &found, QByteArrayView, QByteArrayView) {
        return replace(Form::Phone, found);
    };
    text = replaceAll(text, email, [&](const QByteArray &found, QByteArrayView before, QByteArrayView after) {
        static const RE2 token(std::string("email-[a-z]+") + RE2::QuoteMeta(tokenDomain));
        const Result<Json> unescaped = parseJson(QByteArray('"' + found + '"'), {});
        return RE2::FullMatch(found.toStdString(), token) || !isMailbox(found, before, after)
                   ? found
                   : replace(Form::Email, unescaped ? unescaped->get<QString>().toUtf8() : found);
    });
    text = replaceAll(text, card, [&](const QByteArray &found, QByteArrayView before, QByteArrayView) {
        return passesLuhn(found) && !endsInDecimalPoint(before) ? std::optional(replace(Form::Card, found))
                                                                : std::nullopt;
    });
    text = replaceAll(text, markedPhone, replacePhone);
    return replaceAll(text, nationalPhone, replacePhone);
}

QByteArray replaceTokens(const QByteArray &text, const std::function<QByteArray(const QByteArray &)> &replace)
{
    static const RE2 token(std::string("(") + PersonalData::tokenPattern + ')');
    return replaceAll(
        text, token, [&](const QByteArray &found, QByteArrayView, QByteArrayView) { return replace(found); });
}

} // namespace glovebox::privacy
