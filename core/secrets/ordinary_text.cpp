#include "secrets/ordinary_text.h"

#include "base/literals.h"

#include <QRegularExpression>

namespace glovebox {
namespace {

/// None unless the value is nothing but words, small numbers and what joins them.
QStringList wordsOf(const QString &value)
{
    static const QRegularExpression unfit(uR"([^\p{L}\d _.-]|\p{Ll}{16}|\p{Lu}{16}|\d{5})"_s);
    static const QRegularExpression word(uR"(\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{L}+|\d+)"_s);
    if (value.contains(unfit))
        return {};
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(value))
        words.append(match.captured());
    return words;
}

/// A path, a host, or the address of a page or a mailbox, with nothing random and no password in it.
bool isPlainAddress(const QString &value)
{
    static const QRegularExpression address(
        uR"(\A(?:(?:~?|https?://[\w.-]+(?::\d+)?)(?:/[\w .-]*)*|(?:[\w.+-]+@)?[\w-]+(?:\.[\w-]+)+)\z)"_s);
    static const QRegularExpression separators(u"[~/:@+.]+"_s);
    return value.contains(address)
           && std::ranges::all_of(value.split(separators, Qt::SkipEmptyParts), isMadeOfWords);
}

constexpr qsizetype fewWords = 3;

} // namespace

bool isMadeOfWords(const QString &value)
{
    // Random letters and digits fall into many short pieces.
    constexpr qsizetype usualLength = 3;
    const QStringList words = wordsOf(value);
    return !words.isEmpty()
           && (words.size() <= fewWords || words.join(QString()).size() >= usualLength * words.size());
}

bool couldBeOrdinaryText(const QString &value)
{
    constexpr qsizetype alwaysTooShort = 7;
    constexpr qsizetype longestPhrase = 15;
    static const QRegularExpression number(uR"(\A\d{1,10}\z)"_s);
    if (value.size() <= alwaysTooShort || value.contains(number) || isPlainAddress(value))
        return true;
    return value.size() <= longestPhrase && isMadeOfWords(value) && wordsOf(value).size() <= fewWords;
}

} // namespace glovebox
