#pragma once

#include "base/error.h"
#include "base/json_fwd.h"
#include "base/json_tokenizer.h"
#include "protocol/json_fields.h"

#include <QMap>

template<typename Value>
struct nlohmann::adl_serializer<QMap<QString, Value>> {
    static void to_json(glovebox::Json &json, const QMap<QString, Value> &map)
    {
        json = glovebox::Json::object();
        for (const auto &[key, value] : map.asKeyValueRange())
            json[key.toStdString()] = value;
    }
    static void from_json(const glovebox::Json &json, QMap<QString, Value> &map)
    {
        for (const auto &[key, value] : json.get_ref<const glovebox::Json::object_t &>())
            glovebox::readInto(map[QString::fromStdString(key)], value);
    }
};

namespace glovebox {

constexpr int maxJsonMembers = 10'000;

/// `subject` names the text in an error, such as a file's path.
Result<Json> parseJson(QByteArrayView text, const QString &subject);

/// One line, with its line end.
QByteArray toJsonLine(const Json &json);
QString toIndentedJson(const Json &json);

/// For JSON of somebody else's making: these give null or an empty text where the member is missing or odd.
const Json &member(const Json &object, std::string_view key);
QString textAt(const Json &object, std::string_view key);

/// Converts JSON that Glovebox wrote, and gives nothing if it has another shape.
template<typename T>
std::optional<T> fromJson(const Json &json)
{
    try {
        checkFits<T>(json);
        return json.get<T>();
    } catch (const std::exception &) {
        return std::nullopt;
    }
}

} // namespace glovebox
