#pragma once

#include <QByteArray>

#include <bitset>
#include <optional>

namespace glovebox {

constexpr int maxJsonDepth = 200;

struct JsonToken {
    enum class Kind : std::uint8_t { Open, Close, Comma, Name, String, Literal };

    /// Of a token that was fed in several pieces, `spelling` has no more than this.
    static constexpr qsizetype maxCarriedBytes = 1024;

    Kind kind = Kind::Literal;
    qsizetype depth = 0; ///< The objects and arrays around it. A bracket is outside its own.
    qsizetype begin = 0;
    qsizetype end = 0;
    QByteArrayView spelling; ///< With its quotes. It lasts until the next token is asked for.

    /// What a Name or a String says, in UTF-8. Nothing if an escape is not valid.
    [[nodiscard]] std::optional<QByteArray> text() const;
};

/// Tells where each part of a JSON text stands, which no parser does, and takes the text in pieces and in
/// bounded memory. It checks the grammar but not the spelling of each value, so that what real programs write
/// and a strict parser rejects, such as NaN or half of a surrogate pair, passes.
class JsonTokenizer {
public:
    enum class Dialect : std::uint8_t {
        Standard,
        Jsonc, ///< With comments and trailing commas.
    };
    enum class Expected : std::uint8_t { Value, Name, Colon, CommaOrClose, Nothing };

    JsonTokenizer() = default;
    explicit JsonTokenizer(QByteArrayView wholeText, Dialect dialect = Dialect::Standard);

    /// Once next() has given nothing. `piece` has to last until it does so again.
    void feed(QByteArrayView piece) { m_rest = piece; }
    /// Nothing when the piece is used up, or at a fault. What lies deeper than maxJsonDepth is passed over.
    std::optional<JsonToken> next();

    /// Whether the text so far is one whole value.
    [[nodiscard]] bool isComplete() const
    {
        return m_expected == Expected::Nothing && !m_unfinished && !m_hasFault;
    }
    [[nodiscard]] bool wasTooDeep() const { return m_wasTooDeep; }
    /// Where it stopped, and what would have been right there.
    [[nodiscard]] qsizetype offset() const { return m_offset; }
    [[nodiscard]] Expected expected() const { return m_expected; }

private:
    std::optional<JsonToken> beginToken(char c);
    std::optional<JsonToken> continueToken();
    JsonToken punctuation(JsonToken::Kind kind, qsizetype depth);
    std::optional<qsizetype> restOfString(qsizetype from);
    [[nodiscard]] std::optional<qsizetype> restOfLiteral() const;
    [[nodiscard]] qsizetype commentLength() const;
    QByteArrayView take(qsizetype length);
    // The grammar. Each says whether it goes on.
    bool obeysGrammar(char c);
    bool beginValue(char c);
    bool endValue();
    bool expect(Expected expected, bool mayClose);

    QByteArrayView m_rest;
    Dialect m_dialect = Dialect::Standard;
    bool m_isWhole = false;
    qsizetype m_offset = 0;
    qsizetype m_depth = 0;
    std::bitset<maxJsonDepth + 1> m_isObject; ///< By depth.
    Expected m_expected = Expected::Value;
    bool m_mayClose = false;
    bool m_hasFault = false;
    bool m_wasTooDeep = false;

    std::optional<JsonToken> m_unfinished;
    QByteArray m_carried;
    bool m_endsInEscape = false;
};

} // namespace glovebox
