#pragma once

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace glovebox {

/// Objects keep their order, so that a schema's fields and our own reports read as they were written.
using Json = nlohmann::ordered_json;

template<typename Enum, std::size_t Count>
std::optional<Enum> enumFromId(std::string_view id, const std::array<std::string_view, Count> &ids)
{
    const auto found = std::ranges::find(ids, id);
    return found == ids.end() ? std::nullopt : std::optional(static_cast<Enum>(found - ids.begin()));
}

/// The enumerator whose spelling in `ids` is the JSON string. Throws, as the rest of from_json does.
template<typename Enum, std::size_t Count>
Enum enumFromJson(const Json &json, const std::array<std::string_view, Count> &ids)
{
    if (const std::optional<Enum> value = enumFromId<Enum>(json.get_ref<const std::string &>(), ids))
        return *value;
    throw std::invalid_argument("unknown value " + json.dump());
}

/// Throws unless an integer `T` holds the value exactly. The library would cast it: a fraction or `true`
/// would become some other number, and one out of range is undefined.
template<typename T>
void checkFits(const Json &json)
{
    if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
        using Range = std::numeric_limits<T>;
        bool fits = false;
        if (json.is_number_float()) {
            const auto number = json.get<double>();
            fits = number == std::trunc(number) && number >= static_cast<double>(Range::min())
                   && number < std::ldexp(1.0, Range::digits);
        } else if (json.is_number_unsigned()) {
            fits = std::in_range<T>(json.get<std::uint64_t>());
        } else if (json.is_number_integer()) {
            fits = std::in_range<T>(json.get<std::int64_t>());
        }
        if (!fits)
            throw std::out_of_range("not a whole number in range: " + json.dump());
    }
}

template<typename T>
void readInto(T &target, const Json &json)
{
    checkFits<T>(json);
    json.get_to(target);
}

template<typename T>
void readInto(std::optional<T> &target, const Json &json)
{
    readInto(target.emplace(), json);
}

template<typename T>
void writeField(Json &json, const char *name, const T &value)
{
    json[name] = value;
}

template<typename T>
void writeField(Json &json, const char *name, const std::optional<T> &value)
{
    if (value)
        json[name] = *value;
}

} // namespace glovebox

/// Defines to_json and from_json for a struct whose members have the same names in JSON. A missing member
/// keeps its default. The library's own macro does this only for unordered objects.
#define GLOVEBOX_JSON_FIELDS(Type, ...)                                                                      \
    void to_json(::glovebox::Json &json, const Type &value)                                                  \
    {                                                                                                        \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(GLOVEBOX_JSON_WRITE_FIELD, __VA_ARGS__))                    \
    }                                                                                                        \
    void from_json(const ::glovebox::Json &json, std::type_identity_t<Type> &value)                          \
    {                                                                                                        \
        if (!json.is_object())                                                                               \
            throw std::invalid_argument("an object was expected");                                           \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(GLOVEBOX_JSON_READ_FIELD, __VA_ARGS__))                     \
    }
#define GLOVEBOX_JSON_WRITE_FIELD(field) ::glovebox::writeField(json, #field, value.field);
#define GLOVEBOX_JSON_READ_FIELD(field)                                                                      \
    if (const auto found = json.find(#field); found != json.end())                                           \
        ::glovebox::readInto(value.field, *found);

/// Defines to_json and from_json for an enum whose values are spelt in `ids`, in their order.
#define GLOVEBOX_JSON_ENUM(Type, ids)                                                                        \
    void to_json(::glovebox::Json &json, Type value)                                                         \
    {                                                                                                        \
        json = (ids).at(static_cast<std::size_t>(value));                                                    \
    }                                                                                                        \
    void from_json(const ::glovebox::Json &json, std::type_identity_t<Type> &value)                          \
    {                                                                                                        \
        value = ::glovebox::enumFromJson<Type>(json, ids);                                                   \
    }
