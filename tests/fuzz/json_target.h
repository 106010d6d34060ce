#pragma once

#include "base/json.h"

namespace glovebox::fuzz {

struct Tokenized {
    QList<std::pair<JsonToken::Kind, QByteArray>> tokens;
    bool isComplete = false;
    bool wasTooDeep = false;

    bool operator==(const Tokenized &) const = default;
};

/// With a space after the text, since only that ends a literal.
inline Tokenized tokenized(QByteArrayView bytes, qsizetype pieceSize)
{
    const QByteArray text = bytes.toByteArray() + ' ';
    Tokenized result;
    JsonTokenizer tokenizer;
    for (qsizetype at = 0; at < text.size(); at += pieceSize) {
        tokenizer.feed(QByteArrayView(text).sliced(at, std::min(pieceSize, text.size() - at)));
        while (const std::optional<JsonToken> token = tokenizer.next())
            result.tokens.emplace_back(token->kind, text.sliced(token->begin, token->end - token->begin));
    }
    result.isComplete = tokenizer.isComplete();
    result.wasTooDeep = tokenizer.wasTooDeep();
    return result;
}

/// What each token stands for, in the terms of nlohmann's callback. Nothing if one of them is misspelt.
inline std::optional<QList<std::pair<Json::parse_event_t, Json>>> eventsOf(const Tokenized &text)
{
    using enum Json::parse_event_t;
    QList<std::pair<Json::parse_event_t, Json>> events;
    for (const auto &[kind, spelling] : text.tokens) {
        if (kind == JsonToken::Kind::Open) {
            events.emplace_back(spelling == "{" ? object_start : array_start, nullptr);
        } else if (kind == JsonToken::Kind::Close) {
            events.emplace_back(spelling == "}" ? object_end : array_end, nullptr);
        } else if (kind != JsonToken::Kind::Comma) {
            if (!Json::accept(spelling.begin(), spelling.end()))
                return std::nullopt;
            const JsonToken token{.end = spelling.size(), .spelling = spelling};
            events.emplace_back(kind == JsonToken::Kind::Name ? key : value,
                                kind == JsonToken::Kind::Literal
                                    ? Json::parse(spelling.begin(), spelling.end())
                                    : Json(token.text().value_or("?").toStdString()));
        }
    }
    return events;
}

/// The tokenizer finds what nlohmann's parser does, wherever the text is cut, and takes nothing that the
/// parser rejects for its grammar.
inline bool json(QByteArrayView bytes)
{
    const Tokenized whole = tokenized(bytes, bytes.size() + 1);
    if (whole != tokenized(bytes, 1) || whole != tokenized(bytes, 7))
        return false;
    // The parser passes over a byte order mark, and stops at a NUL.
    if (whole.wasTooDeep || bytes.startsWith("\xEF\xBB\xBF") || bytes.contains('\0'))
        return true;

    QList<std::pair<Json::parse_event_t, Json>> parsed;
    const auto note = [&](int /*depth*/, Json::parse_event_t event, const Json &json) {
        parsed.emplace_back(event, json.is_primitive() ? json : Json());
        return true;
    };
    const bool isValid = !Json::parse(bytes.begin(), bytes.end(), note, false).is_discarded();
    const auto events = whole.isComplete ? eventsOf(whole) : std::nullopt;
    return isValid ? events == parsed : !events;
}

} // namespace glovebox::fuzz
