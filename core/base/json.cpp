#include "base/json.h"

#include <QVarLengthArray>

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
    QVarLengthArray<int, maxJsonDepth + 1> members{0};
    bool inString = false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"')
            inString = !inString;
        else if (inString)
            i += c == '\\' ? 1 : 0;
        else if (c == '{' || c == '[')
            members.append(0);
        else if ((c == '}' || c == ']') && members.size() > 1)
            members.removeLast();
        else if (c == ':')
            ++members.last();
        if (members.size() > maxJsonDepth + 1 || members.last() > maxJsonMembers)
            return false;
    }
    return true;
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
