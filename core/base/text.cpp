#include "base/text.h"

#include <QList>

#include <algorithm>

namespace glovebox {
namespace {

bool isHidden(char32_t c)
{
    switch (QChar::category(c)) {
    case QChar::Other_Control:
    case QChar::Other_Format:
    case QChar::Other_Surrogate:
    case QChar::Separator_Line:
    case QChar::Separator_Paragraph:
        return true;
    default:
        // Letters and marks that draw nothing: the grapheme joiner, Hangul fillers, variation selectors and
        // tags. The two selectors that choose between text and emoji are ordinary.
        return c == 0x034F || c == 0x115F || c == 0x1160 || c == 0x3164 || c == 0xFFA0
               || (c >= 0xFE00 && c <= 0xFE0D) || (c >= 0xE0000 && c <= 0xE0FFF);
    }
}

QString spellOut(QStringView text, QStringView kept)
{
    QString shown;
    shown.reserve(text.size());
    for (const char32_t c : text.toUcs4()) {
        if (isHidden(c) && !(c < 0x80 && kept.contains(QChar(c))))
            shown += u"<U+%1>"_s.arg(QString::number(c, 16).toUpper(), 4, u'0');
        else
            shown += QChar::fromUcs4(c);
    }
    return shown;
}

} // namespace

QString visibleText(QStringView text)
{
    return spellOut(text.toString().replace(u"\r\n"_s, u"\n"_s), u"\n\t");
}

QString visibleLine(QStringView text, qsizetype maxLength)
{
    return text.size() > maxLength ? spellOut(text.left(maxLength), {}) + u'…' : spellOut(text, {});
}

bool hasHiddenCharacters(QStringView text)
{
    return std::ranges::any_of(text.toUcs4(), isHidden);
}

QString shellWord(const QString &text)
{
    const auto isPlain = [](QChar c) {
        return c.isLetterOrNumber() || QStringView(u"/._-+:@=%,").contains(c);
    };
    if (!text.isEmpty() && std::ranges::all_of(text, isPlain))
        return text;
    return u'\'' + QString(text).replace(u'\'', u"'\\''"_s) + u'\'';
}

} // namespace glovebox
