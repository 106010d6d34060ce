#pragma once

#include <nlohmann/json_fwd.hpp>

#include <QString>

namespace glovebox {

using Json = nlohmann::ordered_json;

} // namespace glovebox

template<>
struct nlohmann::adl_serializer<QString> {
    static void to_json(glovebox::Json &json, const QString &text);
    static void from_json(const glovebox::Json &json, QString &text);
};
