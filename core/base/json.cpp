#include "base/json.h"

void nlohmann::adl_serializer<QString>::to_json(glovebox::Json &json, const QString &text)
{
    json = text.toStdString();
}

void nlohmann::adl_serializer<QString>::from_json(const glovebox::Json &json, QString &text)
{
    text = QString::fromStdString(json.get_ref<const std::string &>());
}

namespace glovebox {
namespace {

/// Copying JSON recurses, and an ordered object is searched linearly, so both sizes need a bound.
bool isWithinLimits(QByteArrayView text)
{
    static_assert(maxJsonDepth <= maxJsonMembers);
    if (std::ranges::count_if(text, [](char c) { return c == '{' || c == '[' || c == ':'; }) <= maxJsonDepth)
        return true;
    constexpr QByteArrayView byteOrderMark("\xEF\xBB\xBF"); // The parser passes over it.
    JsonTokenizer tokenizer(text.sliced(text.startsWith(byteOrderMark) ? byteOrderMark.size() : 0));
    std::array<int, maxJsonDepth + 1> members{};
    while (const std::optional<JsonToken> token = tokenizer.next()) {
        const auto depth = static_cast<std::size_t>(token->depth);
        if (token->kind == JsonToken::Kind::Open)
            members.at(depth + 1) = 0;
        else if (token->kind == JsonToken::Kind::Name && ++members.at(depth) > maxJsonMembers)
            return false;
    }
    return !tokenizer.wasTooDeep();
}

} // namespace

Result<Json> parseJson(QByteArrayView text, const QString &subject)
{
    if (!isWithinLimits(text)) {
        return fail(ErrorCode::InvalidInput,
                    Tr::tr("%1 is nested more than %2 deep, or has an object with more than %3 members.")
                        .arg(subject, QString::number(maxJsonDepth), QString::number(maxJsonMembers)),
                    Tr::tr("Simplify it."));
    }
    try {
        return Json::parse(text.begin(), text.end());
    } catch (const Json::exception &problem) {
        const QString detail = QString::fromUtf8(problem.what()).section(u"] "_s, 1).left(200);
        return fail(ErrorCode::InvalidInput, Tr::tr("%1 is not valid JSON: %2.").arg(subject, detail),
                    Tr::tr("Correct it at that place."));
    }
}

QByteArray toJsonLine(const Json &json)
{
    return QByteArray::fromStdString(json.dump(-1, ' ', false, Json::error_handler_t::replace)) + '\n';
}

QString toIndentedJson(const Json &json)
{
    return QString::fromStdString(json.dump(2, ' ', false, Json::error_handler_t::replace));
}

const Json &member(const Json &object, std::string_view key)
{
    static const Json missing;
    const auto found = object.find(key);
    return found == object.end() ? missing : *found;
}

QString textAt(const Json &object, std::string_view key)
{
    const Json &value = member(object, key);
    return value.is_string() ? value.get<QString>() : QString();
}

} // namespace glovebox
