#pragma once

#include <nlohmann/json_fwd.hpp>

#include <QString>

class QDebug;

namespace glovebox {

using Json = nlohmann::ordered_json;

} // namespace glovebox

template<>
struct nlohmann::adl_serializer<QString> {
    static void to_json(glovebox::Json &json, const QString &text);
    static void from_json(const glovebox::Json &json, QString &text);
};

// Qt would try to convert it to every type that QDebug prints. One of those is incomplete on Windows, which
// makes the attempt an error.
template<>
struct QTypeTraits::has_ostream_operator<QDebug, glovebox::Json> : std::false_type {};
