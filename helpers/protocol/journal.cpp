#include "protocol/journal.h"

#include "protocol/json_fields.h"

#include <charconv>

namespace glovebox::journal {

constexpr std::array<std::string_view, 5> typeIds{"absent", "file", "folder", "link", "other"};

GLOVEBOX_JSON_ENUM(State::Type, typeIds)
GLOVEBOX_JSON_FIELDS(State, type, mode, size, modified, target)
GLOVEBOX_JSON_FIELDS(Line, number, time, call, function, path, from, before, after, undone, undoing, opened,
                     dropped, overflow)

std::string textOf(const Line &line)
{
    return Json(line).dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string escaped(std::string_view bytes)
{
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string text;
    for (const char c : bytes) {
        if (const auto byte = static_cast<unsigned char>(c); byte >= 0x80 || c == '%')
            text += {'%', digits[byte >> 4], digits[byte & 0xf]};
        else
            text += c;
    }
    return text;
}

std::string unescaped(std::string_view text)
{
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        auto byte = static_cast<unsigned char>(text[at]);
        if (byte == '%' && at + 2 < text.size()) {
            std::from_chars(&text[at + 1], &text[at + 2] + 1, byte, 16);
            at += 2;
        }
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

} // namespace glovebox::journal
